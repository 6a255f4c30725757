export const vehicles = {
  assignOperators: 'Assegna operatori',
  assignVehicles: 'Assegna veicoli',
  assignSupervisors: 'Assegna supervisori',
  readings: 'Serbatoio e letture iniziali',
  assignment: 'Assegnazione',
  state: 'Stato attuale',
  inTank: 'Circa {{amount}} su {{capacity}}',
  sinceStart: '{{distance}} dalla lettura iniziale',
  farReading: 'Hai inserito {{reading}}, ma {{vehicle}} segna {{mileage}}. La lettura è corretta?',
  repeatedFleet:
    'Esiste già una flotta «{{number}}». Due con lo stesso numero si confondono negli elenchi e nei report.',
  noFleet: 'Nessuna flotta',
  noOperators: 'Nessun operatore',
  missing: 'A questo veicolo mancano: {{fields}}.',
};

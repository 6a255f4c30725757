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
  onPanel: '{{reading}} sul cruscotto',
  meterChange: {
    distance:
      'Le letture salvate restano e saranno lette come distanza. Tutti i dati e le segnalazioni del veicolo vengono ricalcolati.',
    hours:
      'Le letture salvate restano e saranno lette come ore. Tutti i dati e le segnalazioni del veicolo vengono ricalcolati.',
    none: 'Le letture salvate restano, ma non saranno più usate. Il veicolo non avrà più distanza, ore né resa.',
  },
  noFleet: 'Nessuna flotta',
  noOperators: 'Nessun operatore',
  missing: 'A questo veicolo mancano: {{fields}}.',
};

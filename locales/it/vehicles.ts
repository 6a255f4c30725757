export const vehicles = {
  assignOperators: 'Assegna operatori',
  assignVehicles: 'Assegna veicoli',
  assignSupervisors: 'Assegna supervisori',
  readings: 'Serbatoio e letture iniziali',
  assignment: 'Assegnazione',
  state: 'Stato attuale',
  inTank: 'Circa {{amount}} su {{capacity}}',
  sinceStart: '{{distance}} dalla lettura iniziale',
  noFleet: 'Nessuna flotta',
  noOperators: 'Nessun operatore',
  missing: 'A questo veicolo mancano: {{fields}}.',
};

export const due = {
  kinds: {
    insurance: 'Assicurazione',
    registration: 'Bollo',
    inspection: 'Controllo tecnico',
    licence: 'Patente',
    service: 'Tagliando',
    other: 'Altro',
    oil: 'Cambio dell’olio',
    silent: 'Senza registrazioni',
  },
  states: {
    overdue: 'Scaduto',
    soon: 'In scadenza',
  },
  today: 'Scade oggi',
  daysLeft: 'Mancano {{count, number}} giorni',
  daysLeft_one: 'Manca 1 giorno',
  daysOver: '{{count, number}} giorni di ritardo',
  daysOver_one: '1 giorno di ritardo',
  distanceLeft: 'Mancano {{distance}}',
  distanceOver: '{{distance}} oltre',
};

export const maintenance = {
  fitting: 'Montaggio',
  removal: 'Smontaggio',
  recordRemoval: 'Registra smontaggio',
  perDistance: '{{cost}} / {{distance}}',
  noMeter: 'Questo mezzo non ha contachilometri né contaore.',
  brands: {
    title: 'Marche a confronto',
    averageLife: 'Durata media',
    provisional: 'Provvisorio',
    note: 'Durata e costo sono quelli degli pneumatici smontati. Finché non ce n’è uno, il costo è provvisorio: scende con la percorrenza di quelli montati.',
  },
  oil: {
    next: 'Prossimo cambio dell’olio',
    pending: 'Cambi dell’olio da fare',
    interval: 'Prossimo cambio, alla prima scadenza',
    record: 'Registra cambio',
    recordFor: 'Registra cambio di {{vehicle}}',
  },
};

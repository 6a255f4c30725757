export const reports = {
  title: 'Report',
  fuelReport: 'Report carburante',
  monthly: 'Report di {{month}}',
  monthlyHint: 'Il PDF del mese scorso, senza filtri',
  download: 'Scarica questo report',
  downloadAs: 'Scarica {{format}}',
  formats: {
    pdf: 'PDF',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  fuelType: 'Carburante',
  allFuels: 'Tutti',
  unknownFuel: 'Non indicato',
  total: 'Totale',
  totals: 'Totali: {{period}}',
  showMore: 'Mostra altri (ne restano {{count, number}})',
  share: 'Quota di spesa',
  byFuelType: 'Per carburante',
  logs: 'Registrazioni',
  byDay: 'Per giorno',
  vehicleReport: 'Mostra solo {{name}}',
  summaryOnly:
    'Questo report ha {{count, number}} registrazioni. Oltre le {{limit, number}}, il PDF si limita al riepilogo; Excel e CSV le elencano tutte.',
  fuelNote: 'Conta i rifornimenti di questo carburante e i consumi dei veicoli che lo usano.',
  chart: {
    day: 'Spesa giornaliera',
    month: 'Spesa mensile',
    year: 'Spesa annuale',
  },
  coverage: {
    label: 'Ambito',
    business: 'Tutta l’azienda',
    fleetsOf: 'Le flotte di {{name}}',
  },
  peers: {
    economy: 'Altri del modello',
    difference: 'Differenza',
    howInverse:
      'Altri dello stesso modello: la resa complessiva, nel periodo, degli altri veicoli della stessa marca e modello. Con una differenza positiva, il veicolo consuma più di loro.',
    count: '{{count, number}} veicoli',
    count_one: '{{count, number}} veicolo',
    how: 'Altri del modello: la resa complessiva, nel periodo, degli altri veicoli della stessa marca e modello. Con una differenza negativa, il veicolo rende meno di loro.',
  },
  summary: {
    title: 'Riepilogo',
    item: 'Voce',
    value: 'Valore',
    unit: 'Unità',
    how: 'Come si calcola',
    energyWithoutCo2: 'Elettricità esclusa dall’impronta',
    withoutCo2: 'Carburante escluso dall’impronta',
  },
  pdf: {
    named: '{{name}}: {{value}}',
    generated: 'Generato il {{date}}',
    page: 'Pagina {{page}} di {{pages}}',
    missingCharacters:
      '□ sostituisce un carattere che questo PDF non può stampare. Excel e CSV hanno il testo completo.',
  },
  empty: {
    title: 'Nessuna registrazione per questo report',
    message: 'Scegli un altro periodo o togli un filtro.',
    showAll: 'Mostra tutte le date, senza filtri',
  },
  locked:
    'Dal piano Plus hai report a schermo e in PDF, Excel e CSV: per l’azienda, una flotta, un veicolo o un carburante.',
};

export const summaries = {
  tabs: {
    fuel: 'Carburante',
    maintenance: 'Manutenzione',
  },
  costs: 'Quanto costa',
  thisMonth: 'Carburante nel mese',
  lastMonth: 'Mese scorso: {{cost}}',
  year: 'Carburante in 12 mesi',
  yearHow:
    'Quanto è stato pagato per il carburante in questo mese e negli undici precedenti. Le altre spese sono pneumatici, cambi dell’olio e promemoria fatti in quel periodo.',
  upkeep: 'Più {{cost}} di altre spese',
  recent: 'Ultimi 90 giorni',
  noFills: 'Nessun rifornimento negli ultimi 12 mesi.',
  trend: {
    worse: {
      label: 'Peggiora',
      text: 'A parità di lavoro consuma più che nei 90 giorni precedenti: +{{percent}}.',
    },
    better: {
      label: 'Migliora',
      text: 'A parità di lavoro consuma meno che nei 90 giorni precedenti: −{{percent}}.',
    },
    steady: {
      label: 'Stabile',
      text: 'A parità di lavoro consuma circa come nei 90 giorni precedenti.',
    },
    unknown: 'Le tratte sono troppo poche per confrontare questi 90 giorni con i precedenti.',
  },
  conduct: 'Ultimi 90 giorni, rispetto agli altri',
  noLogs: 'Nessuna registrazione negli ultimi 90 giorni.',
  flagged: 'Segnalate: {{flagged, number}} su {{logs, number}}',
  flaggedHow:
    'La quota delle sue registrazioni da verificare, accettate dopo una segnalazione o confermate come perdita. Quelle annullate non contano.',
  others: 'Gli altri: {{value}}',
  othersEach: 'Gli altri, in media: {{value}}',
  place: 'Posto {{place, number}} su {{total, number}} per efficienza',
  noPlace: 'Ha troppo poche tratte per un posto in classifica.',
};

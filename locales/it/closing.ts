export const closing = {
  title: 'Chiusura del mese',
  subtitle: 'Un mese chiuso conserva le sue cifre, per la contabilità.',
  month: 'Mese',
  status: {
    open: 'Aperto',
    closed: 'Chiuso',
  },
  closedBy: 'Chiuso da {{name}} in data {{date}}',
  reopenedBy: 'Riaperto da {{name}} in data {{date}}: {{reason}}',
  close: {
    action: 'Chiudi {{month}}',
    title: 'Chiudere {{month}}?',
    message:
      'Il suo totale di {{total}} viene salvato. Finché non viene riaperto, le sue registrazioni non si possono correggere o annullare, né importarne altre.',
    stillOpen: 'Restano {{count, number}} voci in sospeso.',
    stillOpen_one: 'Resta {{count, number}} voce in sospeso.',
    confirm: 'Chiudi il mese',
    done: 'Il mese è chiuso',
  },
  reopen: {
    action: 'Riapri',
    title: 'Riaprire {{month}}?',
    message:
      'Le sue cifre potranno cambiare e includeranno ciò che è arrivato dopo la chiusura. I file già consegnati potrebbero non coincidere più.',
    reason: 'Motivo',
    done: 'Il mese è di nuovo aperto',
  },
  open: {
    title: 'In sospeso',
    none: 'Non c’è nulla in sospeso in questo mese.',
    flagged: 'Registrazioni segnalate',
    differs: 'Addebitato diversamente dal registrato',
    unlogged: 'Addebitato e non registrato',
  },
  late: {
    title: 'Arrivato dopo la chiusura',
    note: 'Non sono nelle cifre chiuse. Per includerli, riapri il mese e chiudilo di nuovo.',
    logs: 'Registrazioni: {{count, number}}, per {{total}}',
    charges: 'Addebiti: {{count, number}}, per {{total}}',
    latest: 'Gli ultimi {{count}} arrivati.',
    date: 'Data',
    arrived: 'Arrivo',
  },
  logged: 'Registrazioni di {{month}}',
  noLogs: 'In questo mese non è stato registrato carburante.',
  net: 'Imponibile',
  tax: 'Imposta',
  total: 'Totale',
  count: 'Numero',
  how: {
    net: 'Il totale meno l’imposta.',
    tax: 'La somma dell’imposta sugli scontrini.',
  },
  withoutTax:
    '{{count, number}} registrazioni, per {{total}}, non indicano l’imposta. Contano per intero nell’imponibile.',
  withoutTax_one:
    '{{count, number}} registrazione, per {{total}}, non indica l’imposta. Conta per intero nell’imponibile.',
  by: {
    byStation: 'Per distributore',
    byFleet: 'Per flotta',
    byVehicle: 'Per veicolo',
  },
  unnamed: {
    byStation: 'Senza distributore',
    byFleet: 'Senza flotta',
    byVehicle: 'Senza veicolo',
  },
  bill: {
    title: 'Addebitato e registrato',
    none: 'Questo mese non ha addebiti.',
    atClosing: 'Alla chiusura',
    now: 'Ora',
    adjustments: 'Sconti e rettifiche',
    billed: 'Addebitato',
    difference: 'Registrazioni meno i loro addebiti',
    uncharged: 'Registrato con carta, senza addebito',
  },
  history: 'Chiusure precedenti',
  empty: {
    title: 'Non c’è ancora un mese da chiudere',
    message: 'Un mese con registrazioni o addebiti si può chiudere quando è finito.',
  },
};

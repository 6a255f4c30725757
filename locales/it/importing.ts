export const importing = {
  title: 'Importa',
  subtitle: 'Porta i tuoi dati da un file. Nulla viene salvato finché non confermi.',
  steps: {
    file: 'File',
    columns: 'Colonne',
    preview: 'Anteprima',
    result: 'Risultato',
  },
  stages: {
    sending: 'Invio del file…',
    reading: 'Lettura del file…',
    checking: 'Controllo delle righe…',
    saving: 'Salvataggio…',
  },
  file: {
    what: 'Cosa importare',
    drop: 'Trascina qui il file',
    choose: 'Scegli un file',
    limits: 'Excel (.xlsx), CSV o TSV, fino a {{megabytes, number}} MB e {{rows, number}} righe.',
    noFile: 'Parti da zero?',
  },
  hints: {
    'fuel-logs':
      'Riconosciamo Fuelly, Fuelio, Drivvo, LubeLogger, Spritmonitor e gli estratti delle carte carburante. Va bene anche qualsiasi altro foglio.',
    users: 'Le password non vengono importate: alla fine avrai un link con cui ognuno sceglie la propria.',
    other:
      'Va bene qualsiasi foglio con una riga di intestazioni. I veicoli, le flotte e gli utenti che nomina devono già esistere.',
  },
  layouts: {
    own: 'Tanqueo',
    fuelCard: 'carta carburante',
    other: 'foglio libero',
  },
  columns: {
    layout: 'Formato: {{name}}',
    remembered: 'Colonne come l’ultima volta',
    intro:
      'Controlla dove va ogni colonna (* è obbligatorio). Ricorderemo le tue modifiche per il prossimo file uguale.',
    column: 'Nel tuo file',
    samples: 'Esempi',
    field: 'Importata come',
    fieldOf: 'Importa «{{column}}» come',
    ignore: 'Non importare',
    unnamed: 'Colonna {{number}}',
    showIgnored: 'Mostra le {{count, number}} colonne non importate',
    showIgnored_one: 'Mostra la colonna non importata',
  },
  reading: {
    title: 'Com’è scritto il file',
    intro: 'Le quantità vengono convertite nelle unità della tua azienda.',
    dateOrder: 'Ordine delle date',
    decimal: 'Separatore decimale',
    distanceUnit: 'Distanze in',
    volumeUnit: 'Volumi in',
    automatic: 'Automatico',
    unanswered: 'Scegli',
  },
  choices: {
    dateOrder: {
      dmy: 'Giorno/mese/anno',
      mdy: 'Mese/giorno/anno',
    },
    decimal: {
      point: 'Punto (1,234.5)',
      comma: 'Virgola (1.234,5)',
    },
    confirmCurrency: {
      true: 'Importa gli importi senza convertirli',
    },
  },
  vehicles: {
    intro: 'Ogni riga va al veicolo con la sua targa o il suo numero, a meno che tu ne scelga uno per tutte.',
    single: 'Un veicolo per tutte le righe',
    create: 'Crea i {{count, number}} veicoli mancanti',
    create_one: 'Crea il veicolo mancante',
    created: '{{names}} (incompleti finché non ne inserisci i dati)',
    created_one: '{{names}} (incompleto finché non ne inserisci i dati)',
    willCreate: 'Verranno creati {{count, number}} veicoli.',
    willCreate_one: 'Verrà creato un veicolo.',
    missing:
      'Il file nomina {{count, number}} veicoli che la tua azienda non ha. Torna indietro per crearli o sceglierne un altro.',
    missing_one:
      'Il file nomina un veicolo che la tua azienda non ha. Torna indietro per crearlo o sceglierne un altro.',
  },
  counts: {
    ready: 'Da importare',
    imported: 'Importate',
    duplicates: 'Duplicate',
    rejected: 'Con errori',
    ignored: 'Non sono dati',
  },
  totals: {
    fuel: 'Carburante',
    expense: 'Spesa',
    period: 'Periodo',
    flagged: 'Da verificare',
  },
  outcomes: {
    new: 'Nuova',
    duplicate: 'Duplicata',
    error: 'Errore',
  },
  preview: {
    title: 'Prime righe',
    intro: 'Come verranno salvate, nelle unità e nel fuso orario della tua azienda.',
    row: 'Riga',
    outcome: 'Esito',
    nothingNew: 'Questo file non contiene nulla di nuovo.',
    skip: 'Escludi le {{count, number}} righe con errori',
    skip_one: 'Escludi la riga con errori',
    run: 'Importa {{count, number}} righe',
    run_one: 'Importa una riga',
    stopped:
      'Hai annullato l’importazione. Se era già in salvataggio, comparirà intera tra le precedenti. Ripeterla non duplica nulla.',
  },
  errors: {
    title: 'Errori',
    intro: 'Scarica le righe rifiutate, correggile e importa quel file.',
    download: 'Scarica le righe rifiutate',
    column: 'Colonna',
    value: 'Valore',
    problem: 'Problema',
    showAll: 'Mostra tutti e {{count, number}}',
    showFirst: 'Mostra i primi {{count, number}}',
  },
  warnings: {
    title: 'Valori esclusi',
    intro: 'Non impediscono l’importazione: si omette solo quanto indicato.',
  },
  result: {
    done: 'Sono state importate {{count, number}} righe.',
    done_one: 'È stata importata una riga.',
    another: 'Importa un altro file',
    see: 'Vai all’elenco',
  },
  links: {
    title: 'Link per scegliere la password',
    intro:
      'Invia a ciascuno solo il suo. Copiali o scaricali ora: non verranno più mostrati. Valgono una sola volta e scadono.',
    link: 'Link',
    copy: 'Copia link',
    download: 'Scarica i link',
    file: 'link',
  },
  past: {
    title: 'Importazioni precedenti',
    empty: 'Ancora nessuna. Qui potrai annullare un’importazione di carburante.',
    content: 'Contenuto',
    when: 'Data',
    who: 'Da',
    actions: 'Azioni',
    more: 'Mostra altre',
    undo: 'Annulla importazione',
    undone: 'Annullata',
    undoneToast: 'Importazione annullata',
    undoTitle: 'Annullare «{{name}}»?',
    undoMessage:
      'Le sue {{count, number}} registrazioni verranno eliminate, con correzioni e verifiche, insieme ai veicoli che ha creato e che nessuno ha usato.',
    undoMessage_one:
      'La sua registrazione verrà eliminata, con correzioni e verifiche, insieme ai veicoli che ha creato e che nessuno ha usato.',
  },
};

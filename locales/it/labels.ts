export const labels = {
  title: 'Etichette QR',
  fileName: 'etichette-qr',
  loopback:
    'Le etichette puntano a {{origin}}, che si apre solo sul server stesso. Lo scanner dell’app le leggerà, ma la fotocamera di un telefono non potrà aprirle. Imposta PUBLIC_URL con l’indirizzo del server prima di stampare.',
  states: {
    blank: 'In bianco',
    bound: 'Associata',
    revoked: 'Revocata',
  },
  papers: {
    a4: 'A4 (210 × 297 mm)',
    letter: 'Letter (8,5 × 11 in)',
  },
  generator: {
    title: 'Genera etichette',
    kind: 'Tipo di etichette',
    kinds: {
      blank: 'In bianco',
      chosen: 'Scegli i veicoli',
      unlabelled: 'Veicoli senza etichetta ({{total}})',
    },
    blankHelp: 'Da 1 a {{max, number}}. Attacca ognuna a un veicolo e scansionala per associarla.',
    chosenHelp: 'Ogni etichetta riporta targa e numero, e funziona subito.',
    unlabelledHelp:
      'Un’etichetta con targa e numero per ogni veicolo che non ne ha, fino a {{max, number}} alla volta.',
    allLabelled: 'Nessun veicolo è senza etichetta.',
    paper: 'Carta',
    generate: 'Genera PDF',
  },
  print: {
    ready: 'Pronto per generare',
    generating: 'Generazione in corso…',
    done: 'PDF generato correttamente',
    failed: 'Impossibile creare il PDF. Le etichette sono salvate: ricarica la pagina e ristampale.',
    progress: '{{drawn, number}} di {{total, number}}',
    labels: '{{count, number}} etichette',
    labels_one: '{{count, number}} etichetta',
    sheets: '{{count, number}} fogli',
    sheets_one: '{{count, number}} foglio',
    again: 'Scarica di nuovo',
  },
  issued: {
    title: 'Etichette emesse',
    search: 'Codice, targa o numero',
    valid: 'Valide',
    none: 'Non ci sono ancora etichette. Genera le prime qui sopra.',
    noMatch: 'Nessuna etichetta corrisponde. Prova un’altra ricerca o un altro stato.',
  },
  reprint: {
    action: 'Ristampa',
    all: 'Ristampa tutte e {{total, number}}',
    newest: 'Ristampa le ultime {{total, number}}',
  },
  bind: {
    action: 'Associa',
    title: 'Associa l’etichetta {{code}}',
    moves: 'Non identificherà più {{vehicle}}.',
    done: 'Etichetta associata',
  },
  revoke: {
    action: 'Revoca',
    title: 'Revocare l’etichetta {{code}}?',
    message:
      'Tutte le sue copie smetteranno di funzionare, e non si può annullare. Le registrazioni fatte con essa restano.',
    done: 'Etichetta revocata',
  },
  vehicle: {
    add: 'Stampane una nuova',
    none: 'Questo veicolo non ha un’etichetta. Stampane una, o scansionane una in bianco per associarla.',
  },
};

export const review = {
  title: 'Verifica',
  waiting: '{{count, number}} registrazioni da verificare',
  waiting_one: '1 registrazione da verificare',
  atStake: '{{amount}} in gioco',
  open: 'Verifica',
  flagged: 'C’è una nuova registrazione da verificare: {{vehicle}}',
  flag: 'Segnalazione',
  anyFlag: 'Tutte',
  details: 'Vedi dettagli',
  selectAll: 'Seleziona tutte',
  pages: 'Pagine',
  page: 'Pagina {{page}}',
  empty: {
    filtered: 'Niente da verificare con questi filtri',
    title: 'È tutto verificato',
    message: 'Le registrazioni segnalate compariranno qui appena arrivano.',
  },
  actions: {
    accept: 'Accetta',
    correct: 'Correggi',
    void: 'Annulla registrazione',
    meter: 'Cambio del contachilometri',
    undo: 'Ripristina',
    undoAccepted: 'Revoca accettazione',
    undoVoid: 'Revoca annullamento',
  },
  keys: {
    title: 'Scorciatoie da tastiera',
    move: 'Spostati',
    select: 'Seleziona',
  },
  done: {
    accepted: '{{count, number}} registrazioni accettate',
    accepted_one: 'Registrazione accettata',
    void: '{{count, number}} registrazioni annullate',
    void_one: 'Registrazione annullata',
    reopened: 'Decisione revocata per {{count, number}} registrazioni',
    reopened_one: 'Decisione revocata',
  },
  accept: {
    title: 'Accettare questa registrazione?',
    message: 'Esce dalla verifica e continua a contare nei dati. Tornerà solo per una nuova segnalazione.',
  },
  reopen: {
    title: 'Revocare la decisione?',
    message: 'La registrazione torna com’era prima e i dati vengono ricalcolati.',
  },
  void: {
    title: 'Annullare {{count, number}} registrazioni?',
    title_one: 'Annullare questa registrazione?',
    message:
      'Una registrazione annullata non conta più in nessun dato. Non viene cancellata e puoi ripristinarla.',
    notice: 'Questa registrazione è annullata e non conta in nessun dato.',
  },
  flags: {
    overCapacity: '{{amount}} in un serbatoio da {{capacity}}.',
    gaugeMismatch: 'Lo scontrino dice {{amount}}, ma l’indicatore è salito dell’equivalente di {{rise}}.',
    steadyPadding:
      'Gli ultimi {{fills}} rifornimenti sommano {{amount}}, ma l’indicatore è salito solo dell’equivalente di {{rise}}.',
    gaugeDrop:
      'Il livello è sceso da {{previousLevel}} a {{level}} in {{distance}}. Mancano circa {{missing}}.',
    mileageOutOfSequence:
      'La lettura di {{mileage}} non è coerente con le altre. Quella attendibile più vicina è {{trusted}}.',
    mileageJump:
      'Il contachilometri è avanzato di {{distance}}, e il carburante ne spiega al massimo {{limit}}.',
    missedFill:
      'Risulta che un rifornimento precedente non è stato registrato, quindi questa tratta non conta per la resa.',
    highConsumption: '{{fuel}} per {{distance}}, quando di solito a questo veicolo ne bastano {{expected}}.',
    duplicate: {
      bill: 'Ha la stessa foto dello scontrino di un rifornimento del {{otherDate}}.',
      receipt: 'Ha lo stesso numero di scontrino di un altro rifornimento del {{otherDate}}.',
      amount: 'Un altro rifornimento di {{amount}} è stato registrato nelle 2 ore precedenti.',
    },
    wrongFuel: 'Rifornito con {{fuelType}} un veicolo che va a {{vehicleFuelType}}.',
    priceOutlier: 'È costato {{price}}, quando il prezzo abituale è {{usual}}.',
    override: 'È stata salvata con questo motivo: «{{reason}}»',
  },
  other: 'Vedi l’altro rifornimento',
  held: {
    title: 'Corretta dal suo autore',
    text: 'Aveva segnalazioni che la correzione ha fatto sparire. La cronologia mostra cosa è cambiato.',
  },
  ownLog: 'La registrazione è tua, quindi deve verificarla qualcun altro.',
  totals: {
    title: 'Totali del filtro',
    noVoid: 'Le registrazioni annullate non contano nei totali.',
  },
  estimate: 'Stimata dall’indicatore',
  comparison: {
    title: 'Registrato e previsto',
    figure: 'Dato',
    recorded: 'Registrato',
    expected: 'Previsto',
    difference: 'Differenza',
    young:
      'Carburante e resa previsti compaiono alla fine di una tratta, quando il veicolo ne ha già altre 3.',
    basis: {
      mileage: 'Dal carburante usato',
      fuelGaugeInitial: 'Dalla registrazione precedente',
      fuelAmount: 'Dall’aumento dell’indicatore',
      fuelCost: 'Mediana degli ultimi rifornimenti',
      totalExpense: 'Quantità per prezzo',
      fuelUsed: 'Dalla distanza della tratta',
      economy: 'Quella delle ultime tratte',
    },
  },
  neighbours: {
    title: 'Prima e dopo',
    all: 'Tutte quelle del veicolo',
  },
  sections: {
    readings: 'Letture',
    receipt: 'Scontrino',
  },
  economy: {
    title: 'Resa nel tempo',
    overall: 'Complessiva: {{value}}',
    tanks: 'Ogni punto va da un pieno al successivo.',
    estimates: 'Ogni punto è una stima dall’indicatore.',
    none: 'Il grafico parte dal secondo pieno.',
  },
};

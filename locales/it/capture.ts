export const capture = {
  finder: {
    question: 'Di quale veicolo?',
    plate: 'Targa o numero',
    noMatch: 'Nessuno dei tuoi veicoli ha questa targa. Controllala, o chiedi che ti venga assegnato.',
    more: 'E altri {{total, number}}. Scrivi la targa per cercare.',
    none: 'Non hai ancora veicoli assegnati. Chiedi al supervisore o all’amministratore di assegnartene uno.',
    unavailable: 'Quel veicolo non è tra i tuoi. Scegline un altro, o chiedi che ti venga assegnato.',
  },
  scan: {
    start: 'Scansiona l’etichetta QR',
    stop: 'Chiudi la fotocamera',
    aim: 'Inquadra l’etichetta',
    photo: 'Foto del QR',
    insecure:
      'La fotocamera dal vivo richiede HTTPS, che questa pagina non usa. Scatta una foto del QR e avvisa l’amministratore.',
    denied:
      'La fotocamera è bloccata. Consentila nelle impostazioni del browser per questo sito, o scatta una foto del QR.',
    noCamera: 'Impossibile aprire la fotocamera. Chiudi le altre app che la usano, o scatta una foto del QR.',
    noReader: 'Impossibile caricare il lettore QR. Ricarica la pagina quando c’è segnale.',
    notALabel: 'Quel codice non è un’etichetta di Tanqueo. Cerca l’etichetta del veicolo.',
    noCode: 'Nella foto non si vede alcun QR. Avvicinati, evita i riflessi e riprova.',
    unreadable: 'Questo browser non può aprire quel file. Scansiona l’etichetta o fotografala da qui.',
  },
  label: {
    unusable: 'Impossibile usare questa etichetta',
    foreign:
      'Questa etichetta è di un’altra azienda o di un veicolo che non ti è assegnato. Chiedi al supervisore.',
    revoked: 'Questa etichetta è stata revocata. Chiedine una nuova all’amministratore.',
    archived:
      'Il veicolo di questa etichetta è archiviato e non accetta registrazioni. Un amministratore può ripristinarlo.',
    blank:
      'Questa etichetta non ha ancora un veicolo. Chiedi a un amministratore di scansionarla e associarla.',
    noQr: 'Il tuo account non identifica i veicoli con il QR. Scegli la targa.',
    offline:
      'Questo dispositivo non conosce ancora l’etichetta e non c’è connessione. Scansionala di nuovo quando c’è segnale.',
  },
  bind: {
    title: 'Associa etichetta',
    help: 'Questa etichetta è vuota. Scegli il veicolo che la porterà.',
    question: 'Associare l’etichetta a {{vehicle}}?',
    done: 'Etichetta associata a {{vehicle}}',
  },
  form: {
    changeVehicle: 'Altro veicolo',
    more: 'Data, note e altro',
    meter: 'Cambio del contachilometri',
    recentStations: 'Distributori recenti',
    meterHelp: 'Solo se è stato sostituito o è tornato a zero.',
    dated: 'Data di questa registrazione: {{time}}',
    wrongClock: 'La data di questo dispositivo è sbagliata. La registrazione avrà questa: {{time}}',
    sending: 'Invio della registrazione…',
    sendLater: 'Invia più tardi',
  },
  hints: {
    lastReading: 'Ultima lettura: {{reading}}',
    lastLevel: 'Ultimo livello noto: {{level}}',
    optionalLevel: 'Facoltativo. Ultimo livello noto: {{level}}',
    optional: 'Facoltativo.',
    finalCharge: 'Facoltativo, ma rende la resa più precisa.',
    vehicleValue: 'Se non lo cambi, sarà quello del veicolo in quella data.',
    lastPrice: 'Come l’ultima volta',
    product: 'Quantità × prezzo dà {{total}}',
    responsible: 'Per lo scontrino di un operatore, scegli l’operatore. Altrimenti sei tu.',
  },
  photo: {
    gallery: 'Galleria',
    taken: 'scattata',
  },
  omissions: {
    mileage: 'Inserisci la lettura. Se il contachilometri è guasto, usa «Salva comunque» e spiegalo.',
    totalExpense: 'Non è costato nulla? Usa «Salva comunque» e spiega perché.',
  },
  override: {
    action: 'Salva comunque',
    message: 'Spiega cos’è successo. Un supervisore verificherà la registrazione.',
  },
  disagreement: {
    title: 'Questi valori non tornano',
    message: '{{amount}} a {{price}} fanno {{product}}, ma il totale è {{total}}. Che cosa è giusto?',
    change: '{{field}} deve essere {{value}}',
    keep: 'Tutti e tre sono come sulla ricevuta',
  },
  unusual: {
    title: 'La lettura è corretta?',
    message: 'Sono {{distance}} dall’ultima, mentre di solito sono {{usual}}.',
    waiting:
      'Non torna con {{reading}}, la lettura di una registrazione non ancora inviata. Se l’errore è in quella, correggila in «Da inviare».',
    confirm: 'Sì, è corretta',
    check: 'Controlla',
  },
  draft: {
    resume: 'Continua',
    restored: 'Bozza del {{time}}',
  },
  discard: {
    action: 'Scarta',
    title: 'Scartare questa registrazione?',
    message: {
      none: 'Esiste solo su questo dispositivo. Andrà persa insieme alle foto.',
      possible:
        'L’ultimo invio non ha avuto risposta, quindi potrebbe essere arrivata. Non sarà inviata di nuovo e, se è arrivata, lo vedrai in «Da inviare».',
      certain: 'Si perde solo la tua correzione. La registrazione resta com’è arrivata.',
    },
    tooLate:
      'Questa registrazione era già arrivata, e conta. Correggila o chiedi a un supervisore di annullarla.',
  },
  saved: {
    onDevice: 'Salvata su questo dispositivo',
    willSend: 'Verrà inviata da sola quando c’è segnale e Tanqueo è aperto.',
    economy: 'Resa di questo pieno',
    estimate: 'Resa stimata dall’indicatore',
    noEconomy: 'Si calcola da un pieno al successivo.',
    noReading: 'Non si può calcolare senza una lettura.',
    twoFuels: 'L’altro carburante ha contribuito a questo percorso.',
    noEstimate: 'Non ci sono ancora dati per stimarla.',
    flagged: 'Un supervisore la verificherà: {{flags}}',
    correct: 'Correggi',
    view: 'Vedi dettagli',
  },
  correction: {
    move: 'Spostando la registrazione si ricalcolano i valori di entrambi i veicoli.',
    title: 'Correggi registrazione',
    sending: 'Invio della correzione…',
    closed: 'Impossibile correggere questa registrazione',
    tooLate:
      'Puoi correggere le tue registrazioni per 24 ore, se non sono state verificate. Chiedi la correzione al supervisore.',
  },
  outbox: {
    title: 'Da inviare ({{total, number}})',
    help: 'Queste registrazioni sono solo su questo dispositivo.',
    elsewhere: 'Nelle tue altre aziende: {{total, number}}.',
    answerSent: 'Risposta inviata',
    answerRefused: 'Non è stato possibile inviare la tua risposta su {{vehicle}}.',
    answersAtLogout:
      'Risposte non inviate: {{total}}. Verranno inviate al tuo prossimo accesso da questo dispositivo.',
    sendNow: 'Invia ora',
    sending: 'Invio {{percent}}%',
    states: {
      draft: 'Bozza',
      waiting: 'In attesa',
      refused: 'Rifiutata',
      discarded: 'Già arrivata',
    },
    mend: 'Correggi',
    understood: 'Ho capito',
    correcting: 'Registrazione del {{time}}, non ancora inviata. Attende finché non la salvi o esci.',
    inUse: 'Questa registrazione è in invio o è aperta in un’altra scheda. Si aprirà qui appena sarà libera.',
    correctionReason: 'Corretta sul dispositivo, prima di sapere che era arrivata',
    correctionRefused:
      'La registrazione è arrivata com’era stata salvata, ma la correzione è stata rifiutata. Può farla un supervisore.',
    cannotMove:
      'La registrazione era già arrivata com’era stata salvata, e qui non si può cambiarne il veicolo o il tipo. Chiedi a un supervisore di spostarla o annullarla.',
    sentNotice: '{{count, number}} registrazioni in attesa sono state inviate.',
    sentNotice_one: 'La tua registrazione in attesa è stata inviata.',
    sessionEnded:
      'La sessione è terminata. Le tue {{count, number}} registrazioni restano su questo dispositivo e saranno inviate quando accedi. Non inserirle di nuovo.',
    sessionEnded_one:
      'La sessione è terminata. La tua registrazione resta su questo dispositivo e sarà inviata quando accedi. Non inserirla di nuovo.',
    unreadable:
      'Impossibile leggere le registrazioni su questo dispositivo. Alcune potrebbero essere da inviare.',
    unreadableHelp:
      'Non cancellare i dati del browser. Se riprovare non basta, chiudi l’app e riaprila. Nel frattempo, per salvare serve il segnale.',
    apple: {
      browser:
        'Queste registrazioni sono nel browser. L’app nella schermata Home tiene le sue a parte e non può inviarle: torna qui quando c’è segnale.',
      installed:
        'Queste registrazioni sono nell’app della schermata Home. Safari tiene le sue a parte e non può inviarle: torna qui quando c’è segnale.',
      camera:
        'Scansiona da qui. L’app Fotocamera apre le etichette in Safari, che tiene le sue registrazioni a parte.',
    },
    refusedNotice: 'Il server ha rifiutato una registrazione di {{vehicle}}. Controllala in Carburante.',
    logout:
      'Hai {{count, number}} registrazioni non inviate. Resteranno su questo dispositivo finché non accedi di nuovo qui.',
    logout_one:
      'Hai {{count, number}} registrazione non inviata. Resterà su questo dispositivo finché non accedi di nuovo qui.',
  },
};

export const payment = {
  title: 'Pagamenti e fatturazione',
  seePlans: 'Vedi i piani',
  renew: 'Rinnova',
  resume: 'Annulla la modifica',
  endsOn: 'Termina il',
  choice: '{{plan}} · {{period}}',
  credit: 'Credito per i giorni non usati',
  reference: 'Riferimento',
  date: 'Data',
  receipt: {
    title: 'Ricevuta',
    billedTo: 'Cliente',
    covers: 'Periodo pagato',
    days: 'Dal {{from}} al {{to}}',
    transaction: 'Transazione PayPhone',
    authorization: 'Codice di autorizzazione',
    total: 'Totale pagato',
    note: 'Questa ricevuta attesta un pagamento. Non costituisce fattura.',
  },
  mail: {
    action: 'Apri Tanqueo',
    footer: 'Ricevi questo messaggio in quanto proprietario di {{business}}.',
    reminder: {
      subject: 'Rinnova il piano di {{business}} prima del {{date}}',
      body: 'Non addebitiamo nulla in automatico. Paga il piano {{plan}} prima del {{date}}, altrimenti quel giorno {{business}} passerà ai limiti del piano gratuito. Pagando in anticipo non perdi alcun giorno.',
    },
    expired: {
      subject: 'L’abbonamento di {{business}} è scaduto',
      body: 'Il periodo pagato è finito e {{business}} ha ora i limiti del piano gratuito. Non è stato eliminato nulla e si può continuare a registrare il carburante. Rinnova quando vuoi.',
    },
    unresolved: {
      subject: 'Un pagamento di {{business}} richiede la tua attenzione',
    },
  },
  notice: {
    manual:
      'Non addebitiamo nulla in automatico: rinnova prima del {{date}}. Te lo ricordiamo via email {{days}} giorni prima.',
    expired:
      'Il periodo pagato è finito, quindi valgono i limiti del piano gratuito. Non è stato eliminato nulla.',
    cancelled: 'Hai disdetto l’abbonamento. Il {{date}} passi al piano {{choice}}.',
    unpaid: 'Il {{date}} passi a {{choice}}. Rinnova prima di quel giorno per pagarlo.',
    paid: 'Il {{date}} passi a {{choice}}, che è già pagato.',
  },
  change: {
    renewTitle: 'Rinnovare con il piano {{plan}}?',
    resumeTitle: 'Restare con il piano {{plan}}?',
    purchase: 'Il piano si applica appena il pagamento è confermato.',
    upgrade: 'Il piano si applica appena il pagamento è confermato e i giorni non usati vengono scalati.',
    surplus: 'Il piano si applica subito. I giorni non usati lo coprono e ciò che avanza allunga il periodo.',
    renewal: 'Il nuovo periodo inizia il {{date}}, quindi non perdi alcun giorno.',
    downgrade:
      'Oggi non paghi nulla. Mantieni il piano fino al {{date}}; rinnova prima di quel giorno, per {{price}}, per continuare con {{plan}}.',
    cancellation:
      'Non paghi altro. Mantieni il piano fino al {{date}}; i giorni rimanenti non vengono rimborsati.',
    resumption: 'La modifica programmata viene annullata. Oggi non paghi nulla.',
    dueNow: 'Da pagare oggi',
    method: 'Metodo di pagamento',
    methods: { card: 'Carta', app: 'App PayPhone' },
    pay: 'Paga con PayPhone',
  },
  return: {
    verifying: 'Verifica del pagamento…',
    paid: 'Abbiamo ricevuto il pagamento di {{amount}} per {{choice}}. Grazie!',
    cancelled: 'Hai annullato il pagamento. Non è stato addebitato nulla e il piano resta invariato.',
    failed: 'PayPhone non ha potuto completare il pagamento. Il piano resta invariato; puoi riprovare.',
  },
  history: {
    title: 'Storico dei pagamenti',
    empty: 'Ancora nessun pagamento. Quando paghi un piano, la ricevuta sarà qui.',
    check: 'Controlla',
  },
  statuses: {
    open: 'Non completato',
    cancelled: 'Annullato',
    confirming: 'In conferma',
    paid: 'Pagato',
    refused: 'Rifiutato',
    unresolved: 'Irrisolto',
    mismatch: 'Non corrisponde',
  },
  details: {
    title: 'Dati di fatturazione',
    note: 'Provengono dal profilo dell’azienda. Ogni ricevuta conserva quelli del momento del pagamento.',
  },
  faq: {
    when: {
      question: 'Quando si applica una modifica?',
      answer:
        'Un piano superiore, o il passaggio all’annuale, si applica al pagamento, scalando i giorni non usati. Un piano inferiore, il passaggio al mensile o la disdetta si applicano alla fine del periodo pagato.',
    },
    renewal: {
      question: 'Si rinnova da solo?',
      answer:
        'No. Ti scriviamo {{days}} giorni prima e paghi tu ogni periodo. Altrimenti valgono i limiti del piano gratuito finché non rinnovi.',
    },
    card: {
      question: 'Come si paga?',
      answer:
        'Con carta e in dollari USA, sulla pagina di PayPhone. Non conserviamo i dati della carta. Ogni pagamento ha una ricevuta in PDF.',
    },
  },
};

export const payment = {
  period: {
    monthly: 'Mensile',
    annual: 'Annuale',
  },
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
    footer: 'Ricevi questo messaggio in quanto titolare di {{business}}.',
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
};

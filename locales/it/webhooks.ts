export const webhooks = {
  intro: 'Un webhook avvisa un altro sistema appena qualcosa viene registrato, modificato o segnalato.',
  manage: 'Gestisci i webhook',
  eventsHelp: 'Un’importazione arriva come un solo evento, non uno per riga.',
  types: {
    created: 'Creazione',
    updated: 'Modifica',
    deleted: 'Eliminazione',
    flagged: 'Segnalazione',
  },
  test: 'Invia una prova',
  deliveries: 'Consegne',
  none: 'Nessun invio negli ultimi 30 giorni. Invia una prova per verificare l’indirizzo.',
  onlyFailed: 'Solo quelle fallite',
  noneFailed: 'Nessuna consegna è fallita.',
  resend: 'Invia di nuovo',
  body: 'Mostra il contenuto inviato',
  attempts: '{{count, number}} tentativi',
  attempts_one: '1 tentativo',
  states: {
    pending: 'In attesa',
    delivered: 'Consegnata',
    failed: 'Fallita',
  },
  faults: {
    refused: 'Il destinatario ha risposto con lo stato {{status}}.',
    redirected:
      'Il destinatario ha rimandato a un altro indirizzo, che non viene seguito. Indica l’indirizzo finale.',
    privateAddress: 'L’indirizzo è in una rete privata, a cui questo server non invia.',
    timeout: 'Il destinatario non ha risposto entro 10 secondi.',
    unreachable: 'Connessione non riuscita. Controlla l’indirizzo e il suo certificato.',
  },
  secret: {
    title: 'Segreto del webhook',
    use: 'Il destinatario lo usa per verificare che ogni messaggio venga da qui. La firma segue Standard Webhooks.',
    renew: 'Sostituisci il segreto',
    renewMessage:
      'D’ora in poi i messaggi sono firmati con uno nuovo. Il destinatario li rifiuterà finché non lo avrà.',
  },
};

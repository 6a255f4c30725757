export const mail = {
  greeting: 'Ciao {{name}},',
  reset: {
    subject: 'Reimposta la tua password di Tanqueo',
    body: 'Apri questo link per scegliere una nuova password. Funziona una sola volta e scade tra un’ora.',
    action: 'Scegli la password',
    footer: 'Se non l’hai chiesto tu, ignora questo messaggio: la password resta invariata.',
  },
  invitation: {
    subject: 'Hai un invito per {{business}} su Tanqueo',
    body: '{{inviter}} ti invita a entrare in {{business}}. Accedi per accettare o rifiutare.',
    action: 'Vedi l’invito',
    footer: 'Non cambia nulla finché non accetti.',
  },
};

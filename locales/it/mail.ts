export const mail = {
  greeting: 'Ciao {{name}},',
  reset: {
    subject: 'Reimposta la tua password di Tanqueo',
    changed:
      'L’email di questo account è stata cambiata e non l’hai confermato. Il nome utente è {{username}}.',
    body: 'Apri questo link per scegliere una nuova password. Funziona una sola volta e scade tra un’ora.',
    action: 'Scegli la password',
    footer: 'Se non l’hai chiesto tu, ignora questo messaggio: la password resta invariata.',
  },
  verify: {
    subject: 'Verifica la tua email per Tanqueo',
    body: 'Apri questo link per dimostrare che {{email}} è tua. Vale 7 giorni.',
    action: 'Verifica la mia email',
    footer: 'Se non hai creato un account, ignora questo messaggio.',
  },
  confirm: {
    subject: 'L’email del tuo account Tanqueo è stata cambiata',
    body: 'L’email del tuo account è stata cambiata in {{email}} senza la tua password. Se l’hai fatto tu, conferma entro 7 giorni. Fino ad allora i link per reimpostare la password arrivano ancora qui.',
    action: 'Conferma la modifica',
    footer:
      'Se non l’hai fatto tu, non confermare. Accedi come {{username}}, cambia la password e rimetti la tua email.',
  },
  invitation: {
    subject: 'Hai un invito per {{business}} su Tanqueo',
    body: '{{inviter}} ti invita a entrare in {{business}}. Accedi per accettare o rifiutare.',
    action: 'Vedi l’invito',
    footer: 'Non cambia nulla finché non accetti.',
  },
};

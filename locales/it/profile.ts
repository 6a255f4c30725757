export const profile = {
  title: 'Profilo',
  details: {
    title: 'Dati personali',
    intro: 'Così appari in tutte le tue aziende.',
    saved: 'Profilo aggiornato',
  },
  email: {
    password: 'Per cambiare l’email serve la tua password.',
    verify:
      'Verifica la tua email: apri il link che abbiamo spedito a {{email}}. Fino ad allora puoi mandare solo pochi inviti.',
    add: 'Aggiungi un’email e verificala per mandare inviti.',
    sendAgain: 'Invia di nuovo',
    sent: 'Abbiamo spedito un nuovo link a {{email}}',
    unconfirmed:
      'La tua email è stata cambiata senza la password, quindi i link per reimpostarla arrivano ancora a {{email}}. Scrivi la password e salva per confermare la modifica.',
    noRecovery:
      'La tua email è stata aggiunta senza la password, quindi non può ancora reimpostarla. Scrivi la password e salva per confermarla.',
  },
  preferences: {
    title: 'Preferenze',
    intro: 'Sono salvate nel tuo account. Report ed email usano questa lingua.',
    theme: 'Tema',
    light: 'Chiaro',
    dark: 'Scuro',
    system: 'Sistema',
  },
  password: {
    title: 'Password',
    intro: 'Cambiandola uscirai dagli altri dispositivi.',
    submit: 'Cambia password',
    saved: 'Password cambiata',
  },
  memberships: {
    title: 'Aziende di cui fai parte',
    intro: 'Sono di altre persone. Puoi lasciarle quando vuoi.',
    leave: 'Lascia',
    question: 'Lasciare {{name}}?',
    message:
      'Perderai l’accesso. Ciò che hai registrato resta nell’azienda, con il tuo nome. Per tornare ti servirà un nuovo invito.',
    left: 'Hai lasciato {{name}}',
  },
  deletion: {
    title: 'Elimina account',
    intro: 'Vengono eliminati il tuo account e le aziende di cui sei proprietario. Non si può annullare.',
    question: 'Eliminare il tuo account?',
    message:
      'Perderai l’accesso per sempre. Le aziende di altri conserveranno solo il tuo nome nella cronologia.',
    done: 'Account eliminato',
  },
};

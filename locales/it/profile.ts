export const profile = {
  title: 'Profilo',
  details: {
    title: 'Dati personali',
    intro: 'Così appari in tutte le tue aziende.',
    saved: 'Profilo aggiornato',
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

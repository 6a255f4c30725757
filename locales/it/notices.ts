export const notices = {
  readAll: 'Segna tutti come letti',
  unread: 'Da leggere',
  none: 'Nessun avviso. Qui comparirà ciò che richiede la tua attenzione.',
  older: 'Mostra i precedenti',
  kinds: {
    logFlagged: {
      single: '{{vehicle}} ha una registrazione da verificare, del {{date}}',
      several: 'Altre registrazioni da verificare: {{total}}',
    },
  },
};

export const notices = {
  readAll: 'Segna tutti come letti',
  unread: 'Da leggere',
  none: 'Nessun avviso. Qui comparirà ciò che richiede la tua attenzione.',
  older: 'Mostra i precedenti',
  kinds: {
    reminderDue: {
      single: '{{state}}: {{what}}, {{subject}}',
      several: 'Altri promemoria scaduti o in scadenza: {{total}}',
    },
    ownReminderDue: {
      single: '{{state}}: {{what}}, a tuo nome',
      several: 'Altri promemoria a tuo nome: {{total}}',
    },
    oilDue: {
      single: '{{state}}: cambio dell’olio, {{subject}}',
      several: 'Altri cambi dell’olio da fare: {{total}}',
    },
    vehicleSilent: {
      single: '{{subject}} non ha registrazioni dal {{date}}',
      several: 'Altri veicoli che non registrano più: {{total}}',
    },
    logFlagged: {
      single: '{{vehicle}} ha una registrazione da verificare, del {{date}}',
      several: 'Altre registrazioni da verificare: {{total}}',
    },
  },
};

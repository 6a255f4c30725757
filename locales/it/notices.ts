export const notices = {
  readAll: 'Segna tutti come letti',
  unread: 'Da leggere',
  none: 'Nessun avviso. Qui comparirà ciò che richiede la tua attenzione.',
  older: 'Mostra i precedenti',
  kinds: {
    askedAboutLog: {
      single: '{{name}} ti chiede della registrazione di {{vehicle}} del {{date}}',
      several: 'Altre domande sulle tue registrazioni: {{total}}',
    },
    askedAboutCharge: {
      single: '{{name}} ti chiede di un addebito di {{vehicle}} del {{date}}',
      several: 'Altre domande su addebiti: {{total}}',
    },
    answeredAboutLog: {
      single: '{{name}} ha risposto sulla registrazione di {{vehicle}} del {{date}}',
      several: 'Altre risposte su registrazioni: {{total}}',
    },
    answeredAboutCharge: {
      single: '{{name}} ha risposto sull’addebito di {{vehicle}} del {{date}}',
      several: 'Altre risposte su addebiti: {{total}}',
    },
    chargeLogged: {
      single: 'L’addebito di {{vehicle}} del {{date}} di cui hai chiesto ora ha una registrazione',
      several: 'Altri addebiti che ora hanno una registrazione: {{total}}',
    },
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
    budgetNearlySpent: {
      single: '{{name}} ha speso l’80% del budget di {{amount}} per {{month}}',
      several: 'Altri budget all’80%: {{total}}',
    },
    budgetSpent: {
      single: '{{name}} ha speso il 100% del budget di {{amount}} per {{month}}',
      several: 'Altri budget esauriti: {{total}}',
    },
    logFlagged: {
      single: '{{vehicle}} ha una registrazione da verificare, del {{date}}',
      several: 'Altre registrazioni da verificare: {{total}}',
    },
  },
};

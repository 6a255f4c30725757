export const menu = {
  pages: {
    billing: 'Piani e abbonamento',
    payment: 'Pagamenti e fatturazione',
    review: 'Verifica',
    dashboard: 'Home',
    importing: 'Importa',
    labels: 'Etichette QR',
    profile: 'Profilo',
    reports: 'Report',
  },
  waiting: '{{count, number}} registrazioni da verificare',
  waiting_one: '1 registrazione da verificare',
  flagged: 'C’è una nuova registrazione da verificare: {{vehicle}}',
  invited: 'Hai un invito in «Cambia azienda».',
  statements: 'Estratti conto',
  toSettle: '{{count, number}} addebiti da risolvere',
  toSettle_one: '1 addebito da risolvere',
};

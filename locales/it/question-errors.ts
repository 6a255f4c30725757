export const questionErrors = {
  chargeIsNotUnlogged:
    'Questo addebito ha già una registrazione o una spiegazione: non c’è nulla da chiedere.',
  chargeNamesNobody: 'Indica prima il veicolo dell’addebito, per chiedere ai suoi operatori.',
  threadIsFull: 'Qui non c’è posto per più di {{max}} commenti.',
};

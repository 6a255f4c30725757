export const access = {
  title: 'Accesso via API',
  intro:
    'Un token permette a un altro programma di usare i dati di questa azienda. Non può mai fare più di chi l’ha creato, e non modifica utenti, account né l’azienda.',
  reference: 'Riferimento dell’API',
  add: 'Nuovo token',
  name: 'Nome',
  nameHelp: 'Il programma che lo userà, come «Contabilità».',
  level: 'Permesso',
  levels: {
    read: 'Sola lettura',
    write: 'Lettura e scrittura',
  },
  levelHelp: {
    read: 'Consulta ed esporta registrazioni, report e foto.',
    write: 'Inoltre crea, modifica ed elimina registrazioni, a tuo nome.',
  },
  created: 'Creato da {{name}} il {{date}}',
  used: 'Ultimo uso: {{date}}',
  unused: 'Mai usato',
  secret: {
    title: 'Token «{{name}}» creato',
    once: 'Copialo ora e custodiscilo come una password. Non verrà più mostrato.',
    label: 'Token',
    copy: 'Copia',
    copied: 'Copiato',
    copyByHand: 'Il browser non permette di copiare qui. È già selezionato: copialo tu.',
    example: 'Per provarlo:',
  },
  revoke: {
    action: 'Revoca',
    title: 'Revocare il token «{{name}}»?',
    message: 'I programmi che lo usano perderanno subito l’accesso. Non si può annullare.',
    done: 'Token revocato',
  },
};

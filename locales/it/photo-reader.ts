export const photoReader = {
  busy: '{{photo}}: lettura in corso…',
  read: 'Letto',
  differs: 'La foto mostra {{value}}',
  dated: 'Lo scontrino è del {{date}}',
  use: 'Usa',
  cutOut: '{{field}}, come appare nella foto',
  nothing: '{{photo}}: nessuna lettura sicura. Scrivi le cifre, o rifalla più da vicino.',
  dark: '{{photo}}: troppo scura da leggere. Rifalla con più luce.',
  blurred: '{{photo}}: troppo sfocata da leggere. Rifalla senza muoverti.',
  offer: 'Leggi le foto senza segnale ({{size}} MB)',
  progress: 'Download del lettore di foto',
  stop: 'Interrompi',
  failed:
    'Non è stato possibile scaricare il lettore di foto. Controlla il segnale e lo spazio libero del telefono.',
  ready: 'Ora le foto sono lette su questo telefono, anche senza segnale.',
};

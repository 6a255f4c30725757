export const oldBrowser =
  'Questo browser è troppo vecchio per Tanqueo. Aggiornalo, oppure usa Chrome o Edge 111, Firefox 115 o Safari 16.4, o una versione successiva.';

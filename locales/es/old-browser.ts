export const oldBrowser =
  'Este navegador es demasiado antiguo para Tanqueo. Actualízalo, o usa Chrome o Edge 111, Firefox 115 o Safari 16.4, o una versión posterior.';

export const oldBrowser =
  'This browser is too old for Tanqueo. Update it, or use Chrome or Edge 111, Firefox 115 or Safari 16.4, or a later version.';

export const readingErrors = {
  readingOff: 'La lectura de fotos está desactivada. Escribe las cifras.',
  photoNeeded: 'Envía una foto del tablero, de la factura, o ambas.',
};

export const readingErrors = {
  readingOff: 'La lettura delle foto è disattivata. Scrivi le cifre.',
  photoNeeded: 'Invia una foto del cruscotto, dello scontrino o entrambe.',
};

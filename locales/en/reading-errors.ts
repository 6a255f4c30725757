export const readingErrors = {
  readingOff: 'Reading photos is switched off here. Type the figures.',
  photoNeeded: 'Send a photo of the panel, of the receipt, or both.',
};

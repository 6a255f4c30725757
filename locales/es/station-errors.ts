export const stationErrors = {
  spellingTaken: '“{{text}}” ya es un nombre de la gasolinera {{station}}. Si son la misma, únelas.',
  longSpelling: 'Escribe un nombre por línea, de {{max, number}} caracteres como máximo.',
};

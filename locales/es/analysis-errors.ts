export const analysisErrors = {
  invalidGroup: 'Los registros no se pueden agrupar por «{{name}}».',
  oneOrTwoGroups: 'Agrupa por un campo, o por dos distintos.',
  tooManyGroups:
    'Saldrían más de {{max, number}} grupos. Acorta el periodo, añade un filtro o agrupa por otra cosa.',
};

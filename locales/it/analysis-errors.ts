export const analysisErrors = {
  invalidGroup: 'Le registrazioni non si possono raggruppare per «{{name}}».',
  oneOrTwoGroups: 'Raggruppa per un campo, o per due diversi.',
  tooManyGroups:
    'Verrebbero più di {{max, number}} gruppi. Accorcia il periodo, aggiungi un filtro o raggruppa per altro.',
};

export const search = {
  title: 'Buscar',
  hint: 'Vehículo, persona o página',
  pages: 'Páginas',
  results: 'Resultados',
  searching: 'Buscando…',
  nothing: 'Nada coincide con «{{typed}}».',
  shown: '{{shown}} de {{total, number}}',
};

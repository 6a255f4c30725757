export const search = {
  title: 'Cerca',
  hint: 'Veicolo, persona o pagina',
  pages: 'Pagine',
  results: 'Risultati',
  searching: 'Ricerca in corso…',
  nothing: 'Nessun risultato per «{{typed}}».',
  shown: '{{shown}} di {{total, number}}',
};

export const search = {
  title: 'Search',
  hint: 'Vehicle, person or page',
  pages: 'Pages',
  results: 'Results',
  searching: 'Searching…',
  nothing: 'Nothing matches “{{typed}}”.',
  shown: '{{shown}} of {{total, number}}',
};

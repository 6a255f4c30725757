export const search = {
  title: '搜索',
  hint: '车辆、人员或页面',
  pages: '页面',
  results: '搜索结果',
  searching: '正在搜索…',
  nothing: '没有与“{{typed}}”匹配的结果。',
  shown: '{{shown}} / {{total, number}}',
};

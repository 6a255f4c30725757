export const listErrors = {
  leastAboveMost: '最小值大于最大值。',
  tooManyViews: '最多可保存 {{max}} 个视图，请先删除一个。',
};

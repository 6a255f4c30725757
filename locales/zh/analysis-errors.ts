export const analysisErrors = {
  invalidGroup: '记录不能按“{{name}}”分组。',
  oneOrTwoGroups: '请按一个字段或两个不同的字段分组。',
  tooManyGroups: '分组将超过 {{max, number}} 个。请缩短期间、添加筛选条件或换一种分组方式。',
};

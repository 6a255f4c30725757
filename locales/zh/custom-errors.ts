export const customErrors = {
  invalidKey:
    '键名须以字母开头，只能包含英文字母、数字、_ 和 -，不能是保留字，也不能以筛选后缀（_ne、_null 等）结尾。',
  repeatedOption: '选项“{{text}}”重复了。',
  tooManyCustomFields: '{{entity}}最多可有 {{max, number}} 个自定义字段。请先归档一个。',
  customInUse: '“{{name}}”可能已有保存的值，因此不能更改其键名、类型和所属位置。请用其他键名新建字段。',
};

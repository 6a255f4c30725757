export const editingErrors = {
  chooseWrongFigure: '数量乘以单价不等于总额，请选择要更正的一项。',
  figuresDisagree: '数量乘以单价将不等于总额。请同时更改另一项，或让其重新计算（在文件中清空该单元格）。',
  notForManyRows: '{{field}}不能批量更改。',
  tooManyToChange: '一次最多可更改 {{max, number}} 项，请分批进行。',
  nothingToMatchBy: '更新需要导出文件中的 ID 列，或车牌等唯一值的列。',
  unknownId: '没有该 ID 对应的记录。',
  newRowInUpdate: '此行没有 ID。请关闭更新，单独导入新行。',
  matchedTwice: '第 {{row}} 行已对应同一项。',
  updateOneSheet: '更新时请只选择一个工作表。',
  notUpdated: '文件不会更改{{field}}，它将保持原样。',
  changedSincePreview: '未保存任何内容：数据在预览后已有变化，请重新查看更改。',
};

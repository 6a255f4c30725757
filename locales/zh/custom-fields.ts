export const customFields = {
  intro: '为车辆、车队、用户和记录添加自己的信息。它们会出现在表单、筛选、分析和文件中。',
  manage: '管理字段',
  hints: {
    options: '每行一个。',
    storedOptions: '每行一个。删除的选项会被归档，已使用它的数据保持不变。',
    key: '可选。记录会沿用其车辆上键名相同的字段的值。',
    storedKey: '已有值之后，键名和类型不能更改。',
    required: '仅表单要求填写，导入和 API 不受限制。',
  },
  costCentre: {
    label: '成本中心',
    add: '添加成本中心',
    options: '成本中心列表',
    offer: '先添加成本中心，了解各部门的费用。',
    explanation: '每辆车都会有一个成本中心，其新记录将沿用它。车辆转到其他成本中心时，以前的记录不会改变。',
    added: '已添加成本中心。现在请为车辆指定成本中心。',
  },
};

export const exporting = {
  action: '导出',
  saved: '文件已生成：{{name}}',
  rows: {
    title: '整个列表',
    filtered: '符合筛选条件的记录',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  template: {
    title: '用于填写后导入',
    xlsx: 'Excel 模板',
    csv: 'CSV 模板',
    file: '模板',
  },
  progress: {
    title: '正在准备文件',
    label: '完成后将自动保存。',
  },
  archive: {
    title: '您的数据',
    intro: '一个 zip 文件，包含企业的全部记录、更改记录、照片、付款和收据。',
    action: '下载全部数据',
    archivedFolder: '已归档',
    index: {
      title: '照片',
      file: '文件',
      entity: '类型',
      record: '记录',
      field: '照片',
    },
    payments: { title: '付款', amount: '金额', status: '状态' },
    guide: {
      intro: '此压缩包包含 {{name}} 在 Tanqueo 中的数据。',
      sheets: '每个 Excel 工作簿是一份完整列表，包含已作废的记录。已归档的内容在“已归档”文件夹中。',
      photos: 'photos 文件夹包含所有照片，包括已被替换的照片。照片.xlsx 说明每张现用照片属于哪条记录。',
      data: 'data 文件夹包含相同的记录及其更改记录，供其他程序使用：每行一个 JSON 对象。',
      payments: '如果企业曾为套餐付费，付款.xlsx 列出各笔付款，receipts 文件夹包含相应的收据。',
      restore:
        '如需将数据迁移到其他企业，请依次导入用户、车队、车辆，再导入其余内容。照片和更改记录不会导入。',
    },
  },
};

export const access = {
  title: 'API 访问',
  intro: '令牌可让其他程序使用本企业的数据。其权限不会超过创建者，也不能修改用户、账户或企业。',
  reference: 'API 参考',
  add: '新建令牌',
  nameHelp: '使用它的程序，例如“财务系统”。',
  level: '权限',
  levels: {
    read: '只读',
    write: '读写',
  },
  levelHelp: {
    read: '可查询和导出记录、报表及照片。',
    write: '还可以以你的名义创建、修改和删除记录。',
  },
  created: '{{name}} 创建于 {{date}}',
  used: '上次使用：{{date}}',
  unused: '从未使用',
  secret: {
    title: '已创建令牌“{{name}}”',
    once: '请立即复制并像密码一样保管，它不会再次显示。',
    label: '令牌',
    copy: '复制',
    copied: '令牌已复制',
    copyByHand: '浏览器不允许在此自动复制。令牌已选中，请手动复制。',
    example: '试一试：',
  },
  revoke: {
    action: '撤销',
    title: '撤销令牌“{{name}}”？',
    message: '使用它的程序将立即失去访问权限，且无法恢复。',
    done: '令牌已撤销',
  },
};

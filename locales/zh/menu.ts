export const menu = {
  pages: {
    billing: '套餐与订阅',
    payment: '付款与账单',
    review: '审核',
    dashboard: '首页',
    importing: '导入',
    labels: '二维码标签',
    profile: '个人资料',
    reports: '报表',
  },
  waiting: '{{count, number}} 条记录待审核',
  waiting_one: '1 条记录待审核',
  flagged: '有新的记录待审核：{{vehicle}}',
  invited: '您在“切换企业”中有一个新邀请。',
  statements: '对账单',
  toSettle: '{{count, number}} 笔扣款待处理',
  toSettle_one: '1 笔扣款待处理',
};

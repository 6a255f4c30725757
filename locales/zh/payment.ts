export const payment = {
  period: {
    monthly: '按月',
    annual: '按年',
  },
  choice: '{{plan}} · {{period}}',
  credit: '未使用天数抵扣',
  reference: '参考号',
  date: '日期',
  receipt: {
    title: '收据',
    billedTo: '付款方',
    covers: '已付费期间',
    days: '{{from}}至{{to}}',
    transaction: 'PayPhone 交易号',
    authorization: '授权码',
    total: '实付金额',
    note: '本收据仅为付款凭证，不是税务发票。',
  },
  mail: {
    action: '打开 Tanqueo',
    footer: '你是 {{business}} 的所有者，因此收到此邮件。',
    reminder: {
      subject: '请在{{date}}前为 {{business}} 续费',
      body: '我们不会自动扣款。请在{{date}}前支付{{plan}}的费用，否则 {{business}} 将从当天起适用免费版的限额。提前付款不会损失天数。',
    },
    expired: {
      subject: '{{business}} 的订阅已到期',
      body: '付费期已结束，{{business}} 现适用免费版的限额。数据均未删除，仍可记录燃油。你可以随时续费。',
    },
    unresolved: {
      subject: '{{business}} 的一笔付款需要你处理',
    },
  },
};

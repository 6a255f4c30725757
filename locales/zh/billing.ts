export const billing = {
  title: '套餐与订阅',
  noCharge: '本服务器不收费。更改套餐立即生效、免费且永不过期，价格仅供参考。',
  current: '当前订阅',
  states: {
    active: '有效',
    inactive: '已失效',
  },
  periods: {
    monthly: '按月',
    annual: '按年',
  },
  per: {
    monthly: '每月',
    annual: '每年',
  },
  nextBilling: '下次扣费',
  never: '无',
  usage: '{{used, number}} / {{limit, number}}',
  usageUnlimited: '{{used, number}}，无上限',
  overLimit: '超出上限',
  plans: '套餐',
  annualSaving: '按年只需支付 {{months}} 个月的费用。',
  features: {
    history: '油耗历史',
    reports: '报表',
  },
  isCurrent: '当前套餐',
  choose: '选择{{plan}}',
  switchTo: {
    monthly: '改为按月',
    annual: '改为按年',
  },
  cancel: '取消订阅',
  change: {
    title: '更改为{{plan}}？',
    cancelTitle: '取消订阅并改用{{plan}}？',
    message: '更改立即生效，不收取费用。',
    over: '{{entity}}：现有 {{used, number}}，套餐上限为 {{limit, number}}。',
    loses: '{{feature}}：该套餐不包含。',
    keep: '保留当前套餐',
    confirm: '更改套餐',
    done: '套餐已更新',
  },
  faq: {
    title: '常见问题',
    change: {
      question: '可以更改或取消套餐吗？',
      answer: '可以，随时都行。取消后企业改用免费版，所有数据都会保留。',
    },
    over: {
      question: '超出上限会怎样？',
      answer: '不会删除任何内容，也可以继续记录燃油，只是不能再添加超出上限的项目。',
    },
    count: {
      question: '哪些内容计入上限？',
      answer: '本企业的用户（包括所有者）、车辆和车队。已归档的不计入，每个企业有各自的套餐。',
    },
  },
};

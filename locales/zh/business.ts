export const business = {
  configuration: '企业设置',
  selection: {
    title: '您的企业',
    intro: '请选择要进入的企业。',
    none: '您还没有企业',
  },
  invitation: {
    title: '来自{{name}}的邀请',
    detail: '{{inviter}}邀请您担任{{role}}。',
    accept: '接受',
    decline: '拒绝',
    accepted: '您已加入{{name}}',
    declined: '已拒绝邀请',
  },
  steps: {
    identity: {
      title: '基本信息',
      intro: '这些信息将显示在应用和报表中。',
    },
    contact: {
      title: '联系方式',
      intro: '企业的地址和联系方式。',
    },
    settings: {
      title: '单位和地区',
      intro: '请确认单位和货币：创建第一辆车后将无法更改。',
    },
  },
  ownUnits: '企业的单位（{{unit}}）',
  co2Help: '可向供电方查询。不填写则碳排放不含电力。',
  rules: {
    title: '审核规则',
    intro: '工作时间及启用的异常标记',
    hoursHelp: '这些日期和时段之外的加油和扣款会被标记。不选日期即每天，不填时间即全天。班次可以跨到次日。',
    flagsHelp: '关闭对贵企业无用的标记。已有记录会重新检查。',
  },
  wizard: {
    finish: '完成',
    failed: '创建企业时出错，请稍后再试。',
    cancelTitle: '取消注册？',
    cancelMessage: '企业不会被创建，已填写的内容将会丢失。',
    cancelConfirm: '取消注册',
  },
  plan: {
    title: '订阅',
    change: '更改套餐',
    unlimited: '无上限',
    upTo: '最多 {{limit, number}}',
  },
  danger: {
    title: '危险操作',
    intro: '只有您作为所有者才能转让或删除此企业。',
  },
  handover: {
    action: '转让企业',
    instead: '改为转让',
    message: '另一位管理员将成为所有者并管理套餐，您仍是管理员。',
    newOwner: '新所有者',
    nobody: '没有其他管理员。请先在“用户”中指定一位。',
    confirm: '转让',
    done: '企业已转让',
  },
  deletion: {
    action: '删除企业',
    title: '删除此企业？',
    message: '此操作无法撤销。在该企业内创建的账户也将被删除。',
    goes: '将删除{{name}}，包括：',
    photos: '照片',
    receipts: '付款收据',
    paidTime: '{{plan}}已付费的 {{count, number}} 天（至 {{date}}）将作废，且不予退款。',
    paidTime_one: '{{plan}}已付费的 1 天（{{date}}）将作废，且不予退款。',
  },
};

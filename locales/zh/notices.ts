export const notices = {
  readAll: '全部标为已读',
  unread: '未读',
  none: '暂无通知。需要您处理的事项会显示在这里。',
  older: '查看更早的通知',
  kinds: {
    askedAboutLog: {
      single: '{{name}} 向您询问 {{vehicle}} 在 {{date}} 的记录',
      several: '另有 {{total}} 个关于您记录的问题',
    },
    askedAboutCharge: {
      single: '{{name}} 向您询问 {{vehicle}} 在 {{date}} 的一笔扣款',
      several: '另有 {{total}} 个关于扣款的问题',
    },
    answeredAboutLog: {
      single: '{{name}} 回复了 {{vehicle}} 在 {{date}} 的记录',
      several: '另有 {{total}} 条关于记录的回复',
    },
    answeredAboutCharge: {
      single: '{{name}} 回复了 {{vehicle}} 在 {{date}} 的扣款',
      several: '另有 {{total}} 条关于扣款的回复',
    },
    chargeLogged: {
      single: '您询问的 {{vehicle}} 在 {{date}} 的扣款已有记录',
      several: '另有 {{total}} 笔扣款已有记录',
    },
    reminderDue: {
      single: '{{state}}：{{what}}，{{subject}}',
      several: '更多已逾期或即将到期的提醒：{{total}}',
    },
    ownReminderDue: { single: '{{state}}：您名下的{{what}}', several: '您名下的更多提醒：{{total}}' },
    oilDue: { single: '{{state}}：机油更换，{{subject}}', several: '更多待办的机油更换：{{total}}' },
    vehicleSilent: {
      single: '{{subject}} 自 {{date}} 起没有记录',
      several: '更多已停止记录的车辆：{{total}}',
    },
    budgetNearlySpent: {
      single: '{{name}} 已用掉{{month}}预算（{{amount}}）的 80%',
      several: '另有 {{total}} 项预算已用到 80%',
    },
    budgetSpent: {
      single: '{{name}} 已用掉{{month}}预算（{{amount}}）的 100%',
      several: '另有 {{total}} 项预算已用完',
    },
    logFlagged: {
      single: '{{vehicle}} 有一条 {{date}} 的记录待审核',
      several: '另有 {{total}} 条记录待审核',
    },
  },
};

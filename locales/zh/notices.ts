export const notices = {
  readAll: '全部标为已读',
  unread: '未读',
  none: '暂无通知。需要您处理的事项会显示在这里。',
  older: '查看更早的通知',
  kinds: {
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
    logFlagged: {
      single: '{{vehicle}} 有一条 {{date}} 的记录待审核',
      several: '另有 {{total}} 条记录待审核',
    },
  },
};

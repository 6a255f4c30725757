export const notices = {
  readAll: '全部标为已读',
  unread: '未读',
  none: '暂无通知。需要您处理的事项会显示在这里。',
  older: '查看更早的通知',
  kinds: {
    logFlagged: {
      single: '{{vehicle}} 有一条 {{date}} 的记录待审核',
      several: '另有 {{total}} 条记录待审核',
    },
  },
};

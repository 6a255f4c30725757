export const due = {
  kinds: {
    insurance: '保险',
    registration: '车辆登记',
    inspection: '年检',
    licence: '驾驶证',
    service: '保养',
    other: '其他',
    oil: '机油更换',
    silent: '未记录',
  },
  states: {
    overdue: '已逾期',
    soon: '即将到期',
  },
  today: '今天到期',
  daysLeft: '还剩 {{count, number}} 天',
  daysLeft_one: '还剩 1 天',
  daysOver: '已逾期 {{count, number}} 天',
  daysOver_one: '已逾期 1 天',
  distanceLeft: '还剩 {{distance}}',
  distanceOver: '已超出 {{distance}}',
};

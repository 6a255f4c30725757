export const maintenance = {
  fitting: '安装',
  removal: '拆下',
  recordRemoval: '登记拆下',
  perDistance: '{{cost}} / {{distance}}',
  noMeter: '该设备没有里程表，也不计小时。',
  brands: {
    title: '品牌对比',
    averageLife: '平均寿命',
    provisional: '暂定',
    note: '寿命和费用按已拆下的轮胎统计。尚无拆下记录时，费用为暂定值，会随行驶距离增加而下降。',
  },
  oil: {
    next: '下次机油更换',
    pending: '待更换机油',
    interval: '下次更换（以先到者为准）',
    record: '登记更换',
    recordFor: '登记更换：{{vehicle}}',
  },
};

export const dashboard = {
  title: '首页',
  compared: '{{period}}，对比 {{previous}}',
  comparedInPart: '{{period}}，对比 {{previous}}（记录始于 {{date}}）',
  noData: '暂无数据',
  how: '计算方法：{{name}}',
  previous: '上期：{{value}}',
  noPrevious: '上期无数据',
  better: '好转',
  worse: '变差',
  withoutCo2: '不含其他燃油 {{amount}}',
  energyWithoutCo2: '不含电力 {{amount}}：企业尚未设置其 CO₂ 系数',
  twoFuels: '双燃料',
  helped: '这段路程也用了另一种燃料，因此数值比实际更好。',
  inverse: '以每 100 km 的用量显示：越低越好。',
  mixed: {
    distance: '里程或小时',
    costPerDistance: '单位里程或每小时费用',
    fuelBought: '购买量',
  },
  keyFigures: '关键指标',
  moreFigures: '更多指标',
  otherAssets: '机械与其他产品',
  measures: {
    cost: {
      label: '总费用',
      how: '各票据总额之和（含税），不含已作废的记录。',
    },
    economy: {
      label: '燃油经济性',
      how: '所有行程段的距离除以其耗油量。行程段指油量已知的两条记录之间；有漏记加油的行程段不计入。',
    },
    costPerDistance: {
      label: '单位里程费用',
      how: '单位里程耗油量乘以平均单价，因此不受首次加油和漏记加油的影响。',
    },
    distance: {
      label: '行驶里程',
      how: '相邻可信里程读数的增量之和，不含跳变和顺序异常的读数。',
    },
    dailyCost: {
      label: '日均费用',
      how: '总费用除以本期已过的天数，不含首条记录之前的日子。',
    },
    fuelBought: {
      label: '加油总量',
      how: '所有加油记录的加油量之和。',
    },
    fuelUsed: {
      label: '耗油量',
      how: '各行程段的加油量，按油箱油量变化调整。行程段计入其结束当天。',
    },
    refills: {
      label: '加油次数',
      how: '加油次数，含加满和未加满。',
    },
    costPerVolume: {
      label: '平均单价',
      how: '总费用除以加油总量。',
    },
    volumePerDistance: {
      label: '单位里程耗油量',
      how: '行程段的耗油量除以其距离，即燃油经济性的倒数。',
    },
    costEfficiency: {
      label: '费用效率',
      how: '每单位金额可行驶的距离，即单位里程费用的倒数。',
    },
    efficiency: {
      label: '效率',
      how: '预期耗油量占实际耗油量的百分比。预期值来自每辆车之前的 20 个行程段（至少 3 个）。高于 100% 表示优于平时。',
    },
    savings: {
      label: '节省金额',
      how: '预期耗油量减去实际耗油量，按平均单价计算。实际多于预期时为负数。',
    },
    hours: {
      label: '运行小时',
      how: '按小时计的设备上，相邻可信读数的增量之和。',
    },
    volumePerHour: {
      label: '每小时耗油量',
      how: '按小时计的设备上，各行程段的液体燃油除以其小时数。',
    },
    costPerHour: {
      label: '每小时费用',
      how: '按小时计的设备每小时的用量，按其平均单价计算。',
    },
    energyBought: {
      label: '充电总量',
      how: '所有充电的 kWh 之和，从不与燃油相加。',
    },
    energyEconomy: {
      label: '电耗经济性',
      how: '电动车辆各行程段的距离与其 kWh 之比，不含插电式混合动力车。',
    },
    massBought: {
      label: '天然气总量',
      how: '所有压缩天然气加注的千克数之和。',
    },
    massEconomy: {
      label: '天然气经济性',
      how: '天然气行程段的距离与其千克数之比，不含双燃料车辆。',
    },
    additiveBought: {
      label: 'AdBlue 总量',
      how: '所有 AdBlue 之和。计入费用，但不算加油，也不计入经济性。',
    },
    fuelLost: {
      label: '损失燃油',
      how: '审核确认损失的液体燃油。仍计入加油总量，但不计入经济性。',
    },
    lossCost: {
      label: '损失金额',
      how: '已确认损失部分的支付金额，包含在总费用中。',
    },
    co2Kg: {
      label: '碳足迹',
      how: '加油量乘以该燃油类型的 CO₂ 排放系数（基于美国环保署数据），其他类型的燃油不计入。',
    },
    vehicles: {
      label: '车辆数',
      how: '本期内所选范围的车辆，无论有无记录，不含之后添加或之前已归档的车辆。',
    },
    logs: {
      label: '记录数',
      how: '未作废的加油和消耗记录。',
    },
  },
  charts: {
    daily: '每日费用',
    monthly: '每月费用',
    byFuelType: '各燃油类型费用',
    asTable: '以表格显示：{{name}}',
    summary: '{{name}}。最高为 {{value}}：{{label}}。',
    day: '日期',
    month: '月份',
    average: '平均：{{value}}',
    noFills: '本期没有加油记录。',
    lastDays: '本期最后 {{count}} 天',
  },
  perHour: {
    title: '每小时用量走势',
  },
  vehicles: {
    title: '按车辆',
    all: '显示全部 {{count, number}} 辆',
    fewer: '收起',
  },
  rankings: {
    title: '排行榜',
    mostEconomical: '最省油的车辆',
    leastEconomical: '最费油的车辆',
    mostCostEffective: '成本效益最高',
    leastCostEffective: '成本效益最低',
    highestFuelUsed: '耗油最多',
    mostEconomicalElectric: '最省电的车辆',
    mostEconomicalGas: '最省气的车辆',
    highestVolumePerHour: '每小时耗油最多',
    highestCostPerHour: '每小时费用最高',
    highestCost: '费用最高',
    mostEfficientEmployees: '效率最高的员工',
    mostEfficientTireBrands: '效率最高的轮胎品牌',
    needsStretches: '本期至少需要 {{count}} 个行程段才能上榜。',
    needsTires: '本期至少需要 {{count}} 个使用已登记轮胎的行程段。',
    employees: '计入以该员工的记录结束的行程段。',
    tires: '计入装有该品牌轮胎时行驶的行程段。',
  },
  empty: {
    title: '本期没有记录',
    latest: '最近一条记录的日期是 {{date}}。',
    never: '这里还没有燃油记录。',
    show: '查看 {{period}}',
  },
  start: {
    title: '开始使用',
    message: '有一辆车即可开始。加满两次油后，即可在此看到它的燃油经济性和费用。',
    done: '已完成',
    hide: '隐藏',
    usage: '{{used, number}} / {{limit, number}} · {{plan}}',
    needsPlan: '需要升级套餐',
    team: {
      title: '添加团队成员',
      text: '驾驶员用手机记录，主管负责审核。',
    },
    fleets: {
      title: '创建车队',
      text: '每位主管查看并审核自己车队的车辆。',
    },
    vehicles: {
      title: '添加车辆',
      text: '同时指定车队和驾驶员。车辆较多时，可从表格导入。',
    },
    logs: {
      title: '导入历史记录，或记录一次加油',
      text: '支持电子表格、其他应用导出的文件和加油卡账单。',
    },
    labels: {
      title: '打印标签',
      text: '每辆车贴一张，驾驶员扫码即可开始记录。',
    },
    unassigned: '管理员为您分配有车辆的车队后，这里会显示车队数据。',
  },
};

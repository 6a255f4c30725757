export const ownWords = {
  hours: {
    fields: {
      mileage: '发动机小时数',
      initialMileage: '初始小时数',
      hours: '工作小时',
      intervalDistance: '更换间隔（小时）',
      nextMileage: '下次小时数',
      fittedMileage: '安装时小时数',
      removedMileage: '拆下时小时数',
      distance: '已用小时',
      costPerDistance: '按小时计费用',
      mileageImage: '小时表照片',
      oldMeterEnd: '旧小时表最终读数',
      newMeterStart: '新小时表起始读数',
    },
    options: {
      flags: {
        mileageOutOfSequence: '小时数顺序异常',
      },
    },
    errors: {
      mileageBelowPrevious: '小时数不能低于上一次读数（{{previous, number}}）。',
      mileageAboveNext: '小时数不能高于下一次读数（{{next, number}}）。',
      mileageTooFast: '与相邻读数（{{previous, number}}）相比，每天超过了 24 小时。',
      meterChangeNeedsReview: '更换小时表需要主管审核，请说明原因。',
    },
    capture: {
      form: {
        meter: '更换小时表',
      },
      omissions: {
        mileage: '请输入小时数。如小时表损坏，请点“仍然保存”并说明。',
      },
      saved: {
        economy: '每小时消耗',
        estimate: '按油表估算的每小时消耗',
      },
    },
    review: {
      actions: {
        meter: '更换小时表',
        meterOnNext: '在下一条记录上更换小时表',
      },
      flags: {
        highConsumption: '工作 {{distance}} 消耗 {{fuel}}，而该设备通常只需 {{expected}}。',
      },
    },
  },
  electric: {
    fields: {
      fuelAmount: '电量（kWh）',
      fuelCost: '每 kWh 单价',
      fuelGaugeInitial: '初始电量',
      fuelGaugeFinal: '结束电量',
      fuelGaugePercent: '电池电量',
      initialFuelGaugePercent: '初始电池电量',
      fuelTankCapacity: '电池容量',
      fuelConsumed: '按电量计的消耗',
      fuelLost: '损失电量',
      station: '充电站',
      dispenserImage: '充电桩照片',
    },
    options: {
      kind: {
        fill: '充电',
      },
      flags: {
        overCapacity: '超出电池容量',
      },
    },
    capture: {
      saved: {
        economy: '自上次充电以来的能效',
        noEconomy: '需在两次充电之间计算。',
      },
    },
    review: {
      flags: {
        overCapacity: '向 {{capacity}} 的电池充了 {{amount}}。',
      },
    },
    vehicles: {
      readings: '电池与初始读数',
      inTank: '约 {{amount}}，电池容量 {{capacity}}',
    },
  },
  cng: {
    fields: {
      fuelAmount: '加气量（kg）',
      fuelCost: '每 kg 单价',
    },
  },
};

export const summaries = {
  tabs: {
    fuel: '燃油',
    maintenance: '维护',
  },
  costs: '费用情况',
  thisMonth: '本月燃油',
  lastMonth: '上月：{{cost}}',
  year: '12 个月燃油',
  yearHow: '本月及之前十一个月的燃油费用。其他费用包括同期的轮胎、机油更换和已完成的提醒。',
  upkeep: '另有其他费用 {{cost}}',
  recent: '最近 90 天',
  noFills: '最近 12 个月没有加油记录。',
  trend: {
    worse: {
      label: '变差',
      text: '同样的工作量，消耗比之前 90 天多 {{percent}}。',
    },
    better: {
      label: '改善',
      text: '同样的工作量，消耗比之前 90 天少 {{percent}}。',
    },
    steady: {
      label: '稳定',
      text: '同样的工作量，消耗与之前 90 天大致相同。',
    },
    unknown: '行程段太少，无法将这 90 天与之前比较。',
  },
  conduct: '最近 90 天，与其他人相比',
  noLogs: '最近 90 天没有记录。',
  flagged: '有异常标记：{{flagged, number}} / {{logs, number}}',
  flaggedHow: '其记录中待审核、经标记后被接受或确认为损失的比例。已作废的记录不计入。',
  others: '其他人：{{value}}',
  othersEach: '其他人平均：{{value}}',
  place: '效率排名第 {{place, number}}，共 {{total, number}} 人',
  noPlace: '行程段太少，暂无效率排名。',
};

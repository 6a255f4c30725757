export const vehicles = {
  assignOperators: '分配驾驶员',
  assignVehicles: '分配车辆',
  assignSupervisors: '分配主管',
  readings: '油箱与初始读数',
  assignment: '分配',
  state: '当前状态',
  inTank: '约 {{amount}}，油箱容量 {{capacity}}',
  sinceStart: '自初始读数以来 {{distance}}',
  noFleet: '无车队',
  noOperators: '无驾驶员',
  missing: '此车辆缺少以下信息：{{fields}}。',
};

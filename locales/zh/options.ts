const fuelType = {
  regular: '普通汽油',
  ecopais: 'Ecopaís 乙醇汽油',
  premium: '高级汽油',
  diesel: '柴油',
  lpg: '液化石油气',
  e85: 'E85',
  electric: '电力',
  cng: '压缩天然气',
  adblue: '车用尿素',
  other: '其他',
};

export const options = {
  fuelType,
  secondFuelType: fuelType,
  meter: {
    distance: '里程表',
    hours: '小时表',
    none: '无计量表',
  },
  role: {
    '1': '管理员',
    '2': '主管',
    '3': '驾驶员',
    '4': '会计',
  },
  plan: {
    free: '免费版',
    plus: '增强版',
    pro: '专业版',
    enterprise: '企业版',
  },
  position: {
    frontLeft: '左前',
    frontRight: '右前',
    rearLeft: '左后',
    rearRight: '右后',
    rearLeftInner: '左后内侧',
    rearRightInner: '右后内侧',
  },
  distanceUnit: {
    km: '公里',
    mi: '英里',
  },
  volumeUnit: {
    gal: '美制加仑',
    l: '升',
  },
  modules: {
    dashboard: '首页',
    fuel: '燃油',
    vehicles: '车辆',
    users: '用户',
    reports: '报表',
    tires: '轮胎',
    oil: '机油',
    general: '切换企业',
    statements: '对账单',
    business_profile: '企业资料',
    pricing: '套餐',
    payment: '付款',
  },
  permissions: {
    useQR: '通过二维码识别',
    usePlateNumber: '通过车牌识别',
    useGallery: '使用相册照片',
  },
};

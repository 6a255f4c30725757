export const labelErrors = {
  labelRevoked: '此标签已被撤销，请向管理员索取新标签。',
  scannedRevokedLabel: '离线记录时使用了已撤销的标签。',
  amountOrVehicles: '请填写标签数量或选择车辆，不能同时提供。',
  tooManyLabels: '每次最多可生成 {{max, number}} 个标签。',
};

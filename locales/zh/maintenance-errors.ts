export const maintenanceErrors = {
  dateAhead: '{{field}}不能晚于今天。',
  removedBeforeFitted: '拆下日期不能早于安装日期。',
  removedBelowFitted: '拆下时里程不能小于安装时里程。',
  positionTaken: '该位置在这些日期已装有 {{brand}} 轮胎。请先登记拆下。',
};

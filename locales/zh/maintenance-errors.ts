export const maintenanceErrors = {
  dateAhead: '{{field}}不能晚于今天。',
  vehicleOrUser: '请选择车辆或用户，二者只能选其一。',
  dateOrMileage: '请填写到期时间：日期、读数或两者。',
  needsMeter: '“{{field}}”需要一辆计里程或计小时的车辆。',
  alreadyDone: '此提醒已按其他信息标记为完成。如需更改，请先标记为未完成。',
  nextChanged: '下一个提醒已被修改或完成。请先将其删除。',
  removedBeforeFitted: '拆下日期不能早于安装日期。',
  removedBelowFitted: '拆下时里程不能小于安装时里程。',
  positionTaken: '该位置在这些日期已装有 {{brand}} 轮胎。请先登记拆下。',
};

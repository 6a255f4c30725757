export const matchingErrors = {
  cardNeedsDigits: '卡号至少需要一位数字。',
  refundIsNegative: '退款为负数：请在总额前加负号。',
  onlyRefundsAreNegative: '燃料扣款不能为负数，请按退款录入。',
  chargeIsNotFuel: '这笔扣款不是燃料消费，不对应记录。',
  chargeHasLog: '这笔扣款已有对应记录，请先取消关联。',
  chargeHasNoLog: '这笔扣款没有对应记录。',
  chargeDoesNotDiffer: '这笔扣款与记录没有差异。',
  logIsNotAFill: '只有加油记录才能关联扣款。',
  logIsLinked: '该记录已被关联到另一笔扣款，请先取消关联。',
  logOfOtherVehicle: '该记录属于另一辆车，请先更正其中一方的车辆。',
};

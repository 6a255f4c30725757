export const matchingErrors = {
  cardNeedsDigits: 'A card’s number needs at least one digit.',
  refundIsNegative: 'A refund is negative: write its total with a minus sign.',
  onlyRefundsAreNegative: 'A fuel charge cannot be negative. Enter it as a refund.',
  chargeIsNotFuel: 'This charge is not for fuel, so it takes no log.',
  chargeHasLog: 'This charge already has its log. Unlink it first.',
  chargeHasNoLog: 'This charge has no log.',
  chargeDoesNotDiffer: 'This charge does not differ from a log.',
  logIsNotAFill: 'Only a fill can be linked to a charge.',
  logIsLinked: 'Someone has linked that log to another charge. Unlink it first.',
  logOfOtherVehicle: 'That log is of another vehicle. Correct the vehicle of one of the two first.',
};

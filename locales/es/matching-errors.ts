export const matchingErrors = {
  cardNeedsDigits: 'El número de la tarjeta debe tener al menos un dígito.',
  refundIsNegative: 'Un reembolso es negativo: escribe su total con signo menos.',
  onlyRefundsAreNegative: 'Un cargo de combustible no puede ser negativo. Regístralo como reembolso.',
  chargeIsNotFuel: 'Este cargo no es de combustible, así que no lleva registro.',
  chargeHasLog: 'Este cargo ya tiene su registro. Desvincúlalo primero.',
  chargeHasNoLog: 'Este cargo no tiene registro.',
  chargeDoesNotDiffer: 'Este cargo no difiere de ningún registro.',
  logIsNotAFill: 'Solo un registro de carga de combustible se puede vincular a un cargo.',
  logIsLinked: 'Alguien ya vinculó ese registro a otro cargo. Desvincúlalo primero.',
  logOfOtherVehicle: 'Ese registro es de otro vehículo. Corrige primero el vehículo de uno de los dos.',
};

export const matchingErrors = {
  cardNeedsDigits: 'Il numero della carta deve avere almeno una cifra.',
  refundIsNegative: 'Un rimborso è negativo: scrivi il totale con il segno meno.',
  onlyRefundsAreNegative: 'Un addebito di carburante non può essere negativo. Inseriscilo come rimborso.',
  chargeIsNotFuel: 'Questo addebito non è di carburante, quindi non ha una registrazione.',
  chargeHasLog: 'Questo addebito ha già la sua registrazione. Prima scollegala.',
  chargeHasNoLog: 'Questo addebito non ha una registrazione.',
  chargeDoesNotDiffer: 'Questo addebito non differisce da alcuna registrazione.',
  logIsNotAFill: 'Solo un rifornimento può essere collegato a un addebito.',
  logIsLinked: 'Qualcuno ha già collegato quella registrazione a un altro addebito. Prima scollegala.',
  logOfOtherVehicle: 'Quella registrazione è di un altro veicolo. Prima correggi il veicolo di uno dei due.',
};

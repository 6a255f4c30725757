export const labelErrors = {
  labelRevoked: 'This label has been revoked. Ask your administrator for a new one.',
  scannedRevokedLabel: 'Logged offline with a label that had been revoked.',
  amountOrVehicles: 'Give an amount of labels or the vehicles, not both.',
  tooManyLabels: 'Up to {{max, number}} labels can be generated at a time.',
};

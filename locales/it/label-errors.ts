export const labelErrors = {
  labelRevoked: 'Questa etichetta è stata revocata. Chiedine una nuova al tuo amministratore.',
  scannedRevokedLabel: 'Registrato offline con un’etichetta già revocata.',
  amountOrVehicles: 'Indica una quantità di etichette oppure i veicoli, non entrambi.',
  tooManyLabels: 'Si possono generare fino a {{max, number}} etichette alla volta.',
};

export const labelErrors = {
  labelRevoked: 'Esta etiqueta fue revocada. Pide una nueva a tu administrador.',
  scannedRevokedLabel: 'Registrado sin conexión con una etiqueta ya revocada.',
  amountOrVehicles: 'Indica una cantidad de etiquetas o los vehículos, no ambos.',
  tooManyLabels: 'Se pueden generar hasta {{max, number}} etiquetas a la vez.',
};

export const maintenanceErrors = {
  dateAhead: '{{field}} no puede estar en el futuro.',
  removedBeforeFitted: 'La fecha de retiro no puede ser anterior a la de montaje.',
  removedBelowFitted: 'El odómetro al retirar no puede ser menor que al montar.',
  positionTaken: 'En esas fechas, esa posición ya tiene una llanta {{brand}}. Registra primero su retiro.',
};

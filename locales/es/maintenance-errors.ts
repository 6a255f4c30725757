export const maintenanceErrors = {
  dateAhead: '{{field}} no puede estar en el futuro.',
  vehicleOrUser: 'Elige un vehículo o un usuario, pero no ambos.',
  dateOrMileage: 'Indica cuándo vence: una fecha, una lectura o ambas.',
  needsMeter: '“{{field}}” requiere un vehículo con odómetro u horómetro.',
  alreadyDone: 'Ya se marcó como hecho, con otros datos. Para cambiarlos, márcalo antes como pendiente.',
  nextChanged: 'El recordatorio siguiente ya se modificó o se hizo. Elimínalo primero.',
  removedBeforeFitted: 'La fecha de retiro no puede ser anterior a la de montaje.',
  removedBelowFitted: 'El odómetro al retirar no puede ser menor que al montar.',
  positionTaken: 'En esas fechas, esa posición ya tiene una llanta {{brand}}. Registra primero su retiro.',
};

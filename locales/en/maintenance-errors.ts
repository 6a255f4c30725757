export const maintenanceErrors = {
  dateAhead: '{{field}} cannot be in the future.',
  vehicleOrUser: 'Choose a vehicle or a user, but not both.',
  dateOrMileage: 'Say when it is due: a date, a reading or both.',
  needsMeter: '“{{field}}” needs a vehicle that counts distance or hours.',
  alreadyDone:
    'This is already marked as done, with other details. To change them, mark it as not done first.',
  nextChanged: 'The next reminder has been changed or done since. Delete it first.',
  removedBeforeFitted: 'A tire cannot be removed before it was fitted.',
  removedBelowFitted: 'The mileage when removed cannot be below the mileage when fitted.',
  positionTaken: 'That position already has a {{brand}} tire on those dates. Record its removal first.',
};

export const maintenanceErrors = {
  dateAhead: '{{field}} cannot be in the future.',
  removedBeforeFitted: 'A tire cannot be removed before it was fitted.',
  removedBelowFitted: 'The mileage when removed cannot be below the mileage when fitted.',
  positionTaken: 'That position already has a {{brand}} tire on those dates. Record its removal first.',
};

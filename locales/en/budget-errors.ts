export const budgetErrors = {
  invalidMonth: '{{field}} must be a month, such as 2026-03.',
  endBeforeStartMonth: 'The last month cannot be before the first.',
  fleetOrVehicle: 'Choose a fleet or a vehicle, not both. With neither, it is for the whole business.',
};

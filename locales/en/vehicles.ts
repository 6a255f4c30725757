export const vehicles = {
  assignOperators: 'Assign operators',
  assignVehicles: 'Assign vehicles',
  assignSupervisors: 'Assign supervisors',
  readings: 'Tank and first readings',
  assignment: 'Assignment',
  state: 'Current state',
  inTank: 'About {{amount}} of {{capacity}}',
  sinceStart: '{{distance}} since the first reading',
  noFleet: 'No fleet',
  noOperators: 'No operators',
  missing: 'This vehicle is missing: {{fields}}.',
};

export const vehicles = {
  assignOperators: 'Assign operators',
  assignVehicles: 'Assign vehicles',
  assignSupervisors: 'Assign supervisors',
  readings: 'Tank and first readings',
  assignment: 'Assignment',
  state: 'Current state',
  inTank: 'About {{amount}} of {{capacity}}',
  sinceStart: '{{distance}} since the first reading',
  farReading: 'You entered {{reading}}, but {{vehicle}} is at {{mileage}}. Is the reading right?',
  repeatedFleet:
    'There is already a fleet “{{number}}”. Two with the same number are hard to tell apart in lists and reports.',
  noFleet: 'No fleet',
  noOperators: 'No operators',
  missing: 'This vehicle is missing: {{fields}}.',
};

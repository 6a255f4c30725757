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
  onPanel: '{{reading}} on its panel',
  meterChange: {
    distance:
      'Its stored readings are kept, and will be read as distance. All of this vehicle’s figures and flags are worked out again.',
    hours:
      'Its stored readings are kept, and will be read as hours. All of this vehicle’s figures and flags are worked out again.',
    none: 'Its stored readings are kept, but no longer used. This vehicle will have no distance, hours or economy.',
  },
  noFleet: 'No fleet',
  noOperators: 'No operators',
  missing: 'This vehicle is missing: {{fields}}.',
};

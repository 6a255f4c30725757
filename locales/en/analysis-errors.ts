export const analysisErrors = {
  invalidGroup: 'Logs cannot be grouped by “{{name}}”.',
  oneOrTwoGroups: 'Group by one field, or by two different ones.',
  tooManyGroups:
    'That would make over {{max, number}} groups. Shorten the period, add a filter or group by something else.',
};

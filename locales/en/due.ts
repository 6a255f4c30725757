export const due = {
  kinds: {
    insurance: 'Insurance',
    registration: 'Registration',
    inspection: 'Inspection',
    licence: 'Licence',
    service: 'Service',
    other: 'Other',
    oil: 'Oil change',
    silent: 'Not logging',
  },
  states: {
    overdue: 'Overdue',
    soon: 'Due soon',
  },
  today: 'Due today',
  daysLeft: '{{count, number}} days left',
  daysLeft_one: '1 day left',
  daysOver: '{{count, number}} days late',
  daysOver_one: '1 day late',
  distanceLeft: '{{distance}} left',
  distanceOver: '{{distance}} over',
};

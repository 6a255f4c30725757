export const summaries = {
  tabs: {
    fuel: 'Fuel',
    maintenance: 'Maintenance',
  },
  costs: 'What it costs',
  thisMonth: 'Fuel this month',
  lastMonth: 'Last month: {{cost}}',
  year: 'Fuel in 12 months',
  yearHow:
    'What was paid for fuel this month and in the eleven before. The other costs are the tires, the oil changes and the reminders done in that time.',
  upkeep: 'Plus {{cost}} in other costs',
  recent: 'Last 90 days',
  noFills: 'No fills in the last 12 months.',
  trend: {
    worse: {
      label: 'Getting worse',
      text: 'For the same work it uses {{percent}} more than in the 90 days before.',
    },
    better: {
      label: 'Getting better',
      text: 'For the same work it uses {{percent}} less than in the 90 days before.',
    },
    steady: {
      label: 'Steady',
      text: 'For the same work it uses about as much as in the 90 days before.',
    },
    unknown: 'There are too few stretches to compare these 90 days with those before.',
  },
  conduct: 'Last 90 days, beside the others',
  noLogs: 'No logs in the last 90 days.',
  flagged: 'Flagged: {{flagged, number}} of {{logs, number}}',
  flaggedHow:
    'The share of their logs that are flagged, were accepted after a flag, or are a confirmed loss. Void logs do not count.',
  others: 'The others: {{value}}',
  othersEach: 'The others, on average: {{value}}',
  place: 'Number {{place, number}} of {{total, number}} by efficiency',
  noPlace: 'They have too few stretches for a place by efficiency.',
};

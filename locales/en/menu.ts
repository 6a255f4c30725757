export const menu = {
  pages: {
    billing: 'Plans and subscription',
    payment: 'Payments and billing',
    review: 'Review',
    dashboard: 'Home',
    importing: 'Import',
    labels: 'QR labels',
    profile: 'Profile',
    reports: 'Reports',
  },
  waiting: '{{count, number}} logs to review',
  waiting_one: '1 log to review',
  flagged: 'There is a new log to review: {{vehicle}}',
  invited: 'You have an invitation under “Change business”.',
  statements: 'Statements',
  toSettle: '{{count, number}} charges to settle',
  toSettle_one: '1 charge to settle',
};

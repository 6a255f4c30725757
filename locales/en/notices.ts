export const notices = {
  readAll: 'Mark all as read',
  unread: 'Unread',
  none: 'No notices. Whatever needs your attention will show here.',
  older: 'Show older',
  kinds: {
    askedAboutLog: {
      single: '{{name}} asks you about the log of {{vehicle}} on {{date}}',
      several: 'More questions about your logs: {{total}}',
    },
    askedAboutCharge: {
      single: '{{name}} asks you about a charge for {{vehicle}} on {{date}}',
      several: 'More questions about charges: {{total}}',
    },
    answeredAboutLog: {
      single: '{{name}} answered about the log of {{vehicle}} on {{date}}',
      several: 'More answers about logs: {{total}}',
    },
    answeredAboutCharge: {
      single: '{{name}} answered about the charge for {{vehicle}} on {{date}}',
      several: 'More answers about charges: {{total}}',
    },
    chargeLogged: {
      single: 'The charge for {{vehicle}} on {{date}} that you asked about now has a log',
      several: 'More charges that now have a log: {{total}}',
    },
    reminderDue: {
      single: '{{state}}: {{what}}, {{subject}}',
      several: 'More reminders overdue or due soon: {{total}}',
    },
    ownReminderDue: {
      single: '{{state}}: {{what}}, in your name',
      several: 'More reminders in your name: {{total}}',
    },
    oilDue: { single: '{{state}}: oil change, {{subject}}', several: 'More oil changes to do: {{total}}' },
    vehicleSilent: {
      single: '{{subject}} has had no log since {{date}}',
      several: 'More vehicles that have stopped logging: {{total}}',
    },
    budgetNearlySpent: {
      single: '{{name}} has spent 80% of its budget of {{amount}} for {{month}}',
      several: 'More budgets at 80%: {{total}}',
    },
    budgetSpent: {
      single: '{{name}} has spent 100% of its budget of {{amount}} for {{month}}',
      several: 'More budgets used up: {{total}}',
    },
    logFlagged: {
      single: '{{vehicle}} has a log to review, of {{date}}',
      several: 'More logs to review: {{total}}',
    },
  },
};

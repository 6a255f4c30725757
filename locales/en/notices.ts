export const notices = {
  readAll: 'Mark all as read',
  unread: 'Unread',
  none: 'No notices. Whatever needs your attention will show here.',
  older: 'Show older',
  kinds: {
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
    logFlagged: {
      single: '{{vehicle}} has a log to review, of {{date}}',
      several: 'More logs to review: {{total}}',
    },
  },
};

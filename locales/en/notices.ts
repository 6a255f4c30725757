export const notices = {
  readAll: 'Mark all as read',
  unread: 'Unread',
  none: 'No notices. Whatever needs your attention will show here.',
  older: 'Show older',
  kinds: {
    logFlagged: {
      single: '{{vehicle}} has a log to review, of {{date}}',
      several: 'More logs to review: {{total}}',
    },
  },
};

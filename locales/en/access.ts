export const access = {
  title: 'API access',
  intro:
    'A token lets another program use this business’s data. It can never do more than its creator, and does not change users, accounts or the business.',
  reference: 'API reference',
  add: 'New token',
  name: 'Name',
  nameHelp: 'The program that will use it, such as “Accounting”.',
  level: 'Access',
  levels: {
    read: 'Read-only',
    write: 'Read and write',
  },
  levelHelp: {
    read: 'Reads and exports records, reports and photos.',
    write: 'Also creates, changes and deletes records, in your name.',
  },
  created: 'Created by {{name}} on {{date}}',
  used: 'Last used {{date}}',
  unused: 'Never used',
  secret: {
    title: 'Token “{{name}}” created',
    once: 'Copy it now, and keep it like a password. It will not be shown again.',
    label: 'Token',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'The browser does not allow copying here. It is selected: copy it yourself.',
    example: 'To try it:',
  },
  revoke: {
    action: 'Revoke',
    title: 'Revoke the token “{{name}}”?',
    message: 'Programs that use it lose access at once. This cannot be undone.',
    done: 'Token revoked',
  },
};

export const users = {
  access: 'Access',
  permissions: 'When logging fuel',
  modulesHint: 'The role decides which there are. Switch off those that this person should not open.',
  assignVehicles:
    'An operator logs only on assigned vehicles. After saving, assign them under Vehicles on their page.',
  chooseRole: 'Choose a role to see its modules.',
  locks: {
    account: 'Only its holder changes this, in their profile.',
    rights: 'Nobody changes their own rights.',
  },
  invitations: {
    invite: 'Invite',
    title: 'Invite an existing account',
    explanation:
      'For someone who has already signed up on their own. They join the business when they accept.',
    login: 'Username or email',
    loginRequired: 'Enter their username or email.',
    sent: 'Invitation sent',
    pending: 'Pending invitations',
    withdraw: 'Withdraw',
    withdrawn: 'Invitation withdrawn',
  },
};

export const profile = {
  title: 'Profile',
  details: {
    title: 'Personal details',
    intro: 'This is how you appear in all your businesses.',
    saved: 'Profile updated',
  },
  email: {
    password: 'Changing your email needs your password.',
    verify:
      'Verify your email: open the link that we sent to {{email}}. Until then you can send only a few invitations.',
    add: 'Add an email and verify it to send invitations.',
    sendAgain: 'Send again',
    sent: 'We sent a new link to {{email}}',
    unconfirmed:
      'Your email was changed without your password, so reset links still go to {{email}}. Enter your password and save to confirm the change.',
    noRecovery:
      'Your email was added without your password, so it cannot reset it yet. Enter your password and save to confirm it.',
  },
  preferences: {
    title: 'Preferences',
    intro: 'They are saved to your account. Reports and emails use this language.',
    theme: 'Theme',
    light: 'Light',
    dark: 'Dark',
    system: 'System',
  },
  password: {
    title: 'Password',
    intro: 'Changing it logs you out on other devices.',
    submit: 'Change password',
    saved: 'Password changed',
  },
  memberships: {
    title: 'Businesses you belong to',
    intro: 'They are other people’s. You can leave them whenever you like.',
    leave: 'Leave',
    question: 'Leave {{name}}?',
    message:
      'You will lose access. What you logged stays in the business, under your name. To come back you will need a new invitation.',
    left: 'You have left {{name}}',
  },
  deletion: {
    title: 'Delete account',
    intro: 'Your account and the businesses that you own are deleted. This cannot be undone.',
    question: 'Delete your account?',
    message: 'You will lose access for good. Other people’s businesses keep only your name in their history.',
    done: 'Account deleted',
  },
};

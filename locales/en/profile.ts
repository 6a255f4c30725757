export const profile = {
  title: 'Profile',
  details: {
    title: 'Personal details',
    intro: 'This is how you appear in all your businesses.',
    saved: 'Profile updated',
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

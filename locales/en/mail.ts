export const mail = {
  greeting: 'Hello {{name}},',
  reset: {
    subject: 'Reset your Tanqueo password',
    body: 'Open this link to choose a new password. It works once, and expires in an hour.',
    action: 'Choose a password',
    footer: 'If you did not ask for this, ignore it: your password stays as it is.',
  },
  invitation: {
    subject: 'You are invited to {{business}} on Tanqueo',
    body: '{{inviter}} has invited you to join {{business}}. Log in to accept or decline.',
    action: 'See the invitation',
    footer: 'Nothing changes until you accept.',
  },
};

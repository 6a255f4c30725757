export const mail = {
  greeting: 'Hello {{name}},',
  reset: {
    subject: 'Reset your Tanqueo password',
    changed:
      'This account’s email was changed, and you have not confirmed that. Its username is {{username}}.',
    body: 'Open this link to choose a new password. It works once, and expires in an hour.',
    action: 'Choose a password',
    footer: 'If you did not ask for this, ignore it: your password stays as it is.',
  },
  verify: {
    subject: 'Verify your email for Tanqueo',
    body: 'Open this link to show that {{email}} is yours. It works for 7 days.',
    action: 'Verify my email',
    footer: 'If you did not create an account, ignore this message.',
  },
  confirm: {
    subject: 'The email of your Tanqueo account was changed',
    body: 'The email of your account was changed to {{email}} without your password. If you did that, confirm it within 7 days. Until then, links to reset your password still come here.',
    action: 'Confirm the change',
    footer:
      'If it was not you, do not confirm. Log in as {{username}}, change your password and put your email back.',
  },
  invitation: {
    subject: 'You are invited to {{business}} on Tanqueo',
    body: '{{inviter}} has invited you to join {{business}}. Log in to accept or decline.',
    action: 'See the invitation',
    footer: 'Nothing changes until you accept.',
  },
};

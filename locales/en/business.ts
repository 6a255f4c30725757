export const business = {
  configuration: 'Business configuration',
  selection: {
    title: 'Your businesses',
    intro: 'Choose the one to work in.',
    none: 'You have no business yet',
  },
  invitation: {
    title: 'Invitation from {{name}}',
    detail: '{{inviter}} invites you with the role of {{role}}.',
    accept: 'Accept',
    decline: 'Decline',
    accepted: 'You now belong to {{name}}',
    declined: 'Invitation declined',
  },
  steps: {
    identity: {
      title: 'Identity',
      intro: 'This is how your business will appear in the app and in reports.',
    },
    contact: {
      title: 'Contact',
      intro: 'Where and how to reach your business.',
    },
    settings: {
      title: 'Units and region',
      intro: 'Check the units and the currency: they lock when you create the first vehicle.',
    },
  },
  ownUnits: 'The business’s units ({{unit}})',
  co2Help: 'Your electricity supplier can tell you. Without it, electricity is left out of the CO₂.',
  rules: {
    title: 'Review rules',
    intro: 'Working hours, and which flags are raised',
    hoursHelp:
      'Fills and charges outside these days and hours are flagged. With no days chosen, every day counts; with no hours, the whole day. A shift may end on the next day.',
    flagsHelp: 'Switch off those that are of no use to your business. Stored logs are checked again.',
  },
  wizard: {
    finish: 'Finish',
    failed: 'Error creating the business. Try again later.',
    cancelTitle: 'Cancel the registration?',
    cancelMessage: 'The business will not be created, and what you typed will be lost.',
    cancelConfirm: 'Cancel registration',
  },
  plan: {
    title: 'Subscription',
    change: 'Change plan',
    unlimited: 'Unlimited',
    upTo: 'Up to {{limit, number}}',
  },
  danger: {
    title: 'Danger zone',
    intro: 'Only you, as the owner, can hand over or delete this business.',
  },
  handover: {
    action: 'Hand over business',
    instead: 'Hand it over instead',
    message: 'Another administrator becomes the owner and manages the plan. You stay on as an administrator.',
    newOwner: 'New owner',
    nobody: 'There is no other administrator. First give someone that role under Users.',
    confirm: 'Hand over',
    done: 'Business handed over',
  },
  deletion: {
    action: 'Delete business',
    title: 'Delete this business?',
    message: 'This cannot be undone. Accounts that were created inside the business are deleted too.',
    goes: '{{name}} is deleted, with:',
    photos: 'Photos',
    receipts: 'Payment receipts',
    paidTime:
      '{{count, number}} paid days of the {{plan}} plan are lost, up to {{date}}. They are not refunded.',
    paidTime_one: '1 paid day of the {{plan}} plan is lost, {{date}}. It is not refunded.',
  },
};

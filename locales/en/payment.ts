export const payment = {
  period: {
    monthly: 'Monthly',
    annual: 'Annual',
  },
  choice: '{{plan}} · {{period}}',
  credit: 'Credit for unused days',
  reference: 'Reference',
  date: 'Date',
  receipt: {
    title: 'Receipt',
    billedTo: 'Billed to',
    covers: 'Period paid for',
    days: '{{from}} to {{to}}',
    transaction: 'PayPhone transaction',
    authorization: 'Authorisation code',
    total: 'Total paid',
    note: 'This receipt is proof of a payment. It is not a tax invoice.',
  },
  mail: {
    action: 'Open Tanqueo',
    footer: 'You get this message as the owner of {{business}}.',
    reminder: {
      subject: 'Renew the plan of {{business}} before {{date}}',
      body: 'We never charge automatically. Pay for the {{plan}} plan before {{date}}, or on that day {{business}} goes to the limits of the free plan. Paying early loses no days.',
    },
    expired: {
      subject: 'The subscription of {{business}} has expired',
      body: 'The paid period is over, and {{business}} now has the limits of the free plan. Nothing was deleted, and fuel can still be logged. Renew whenever you like.',
    },
    unresolved: {
      subject: 'A payment of {{business}} needs your attention',
    },
  },
};

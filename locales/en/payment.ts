export const payment = {
  title: 'Payments and billing',
  seePlans: 'See plans',
  renew: 'Renew',
  resume: 'Undo the change',
  endsOn: 'Ends on',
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
  notice: {
    manual:
      'We never charge automatically: renew before {{date}}. We remind you by email {{days}} days ahead.',
    expired: 'The paid period is over, so the limits of the free plan apply. Nothing was deleted.',
    cancelled: 'You have cancelled. On {{date}} you move to the {{choice}} plan.',
    unpaid: 'On {{date}} you move to {{choice}}. Renew before that day to pay for it.',
    paid: 'On {{date}} you move to {{choice}}, which is already paid for.',
  },
  change: {
    renewTitle: 'Renew on the {{plan}} plan?',
    resumeTitle: 'Stay on the {{plan}} plan?',
    purchase: 'The plan applies as soon as the payment is confirmed.',
    upgrade: 'The plan applies as soon as the payment is confirmed, and your unused days are deducted.',
    surplus:
      'The plan applies at once. Your unused days cover it, and what is left over lengthens the period.',
    renewal: 'The new period starts on {{date}}, so you lose no days.',
    downgrade:
      'You pay nothing today. You keep your plan until {{date}}; renew before that day, for {{price}}, to go on with {{plan}}.',
    cancellation:
      'You pay nothing more. You keep your plan until {{date}}; the remaining days are not refunded.',
    resumption: 'The scheduled change is dropped. You pay nothing today.',
    dueNow: 'Due today',
    method: 'Way to pay',
    methods: { card: 'Card', app: 'PayPhone app' },
    pay: 'Pay with PayPhone',
  },
  return: {
    verifying: 'Verifying your payment…',
    paid: 'We received your payment of {{amount}} for {{choice}}. Thank you!',
    cancelled: 'You cancelled the payment. Nothing was charged and your plan is unchanged.',
    failed: 'PayPhone could not complete the payment. Your plan is unchanged; you can try again.',
  },
  history: {
    title: 'Payment history',
    empty: 'No payments yet. When you pay for a plan, its receipt will be here.',
    check: 'Check',
  },
  statuses: {
    open: 'Not completed',
    cancelled: 'Cancelled',
    confirming: 'Confirming',
    paid: 'Paid',
    refused: 'Declined',
    unresolved: 'Unresolved',
    mismatch: 'Does not match',
  },
  details: {
    title: 'Billing information',
    note: 'These come from the business profile. Each receipt keeps those that it was paid with.',
  },
  faq: {
    when: {
      question: 'When does a change apply?',
      answer:
        'A higher plan, or a move to annual, applies on payment, less your unused days. A lower plan, a move to monthly or a cancellation applies when the paid period ends.',
    },
    renewal: {
      question: 'Does it renew by itself?',
      answer:
        'No. We write to you {{days}} days ahead, and you pay for each period. If you do not, the limits of the free plan apply until you renew.',
    },
    card: {
      question: 'How do I pay?',
      answer:
        'By card and in US dollars, on PayPhone’s page. We do not store your card details. Each payment has a PDF receipt.',
    },
  },
};

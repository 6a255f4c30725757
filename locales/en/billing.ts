export const billing = {
  title: 'Plans and subscription',
  noCharge:
    'This server does not charge. A change of plan applies at once, costs nothing and never expires; the prices are only for reference.',
  current: 'Current subscription',
  states: {
    active: 'Active',
    inactive: 'Inactive',
  },
  periods: {
    monthly: 'Monthly',
    annual: 'Annual',
  },
  per: {
    monthly: 'a month',
    annual: 'a year',
  },
  nextBilling: 'Next billing',
  never: 'None',
  usage: '{{used, number}} of {{limit, number}}',
  usageUnlimited: '{{used, number}}, no limit',
  overLimit: 'Over the limit',
  plans: 'Plans',
  annualSaving: 'A year costs {{months}} months.',
  features: {
    history: 'Consumption history',
    reports: 'Reports',
  },
  isCurrent: 'Your current plan',
  choose: 'Choose {{plan}}',
  switchTo: {
    monthly: 'Switch to monthly',
    annual: 'Switch to annual',
  },
  cancel: 'Cancel subscription',
  change: {
    title: 'Change to the {{plan}} plan?',
    cancelTitle: 'Cancel the subscription and move to the {{plan}} plan?',
    message: 'The change applies at once, at no charge.',
    over: '{{entity}}: you have {{used, number}}, and the plan allows {{limit, number}}.',
    loses: '{{feature}}: not included in this plan.',
    keep: 'Keep my plan',
    confirm: 'Change plan',
    done: 'Plan updated',
  },
  faq: {
    title: 'Frequently asked questions',
    change: {
      question: 'Can I change or cancel my plan?',
      answer: 'Yes, at any time. On cancelling, the business moves to the free plan and keeps all its data.',
    },
    over: {
      question: 'What happens if I am over a limit?',
      answer:
        'Nothing is deleted, and fuel logging goes on. You just cannot add more of what is over the limit.',
    },
    count: {
      question: 'What counts towards the limits?',
      answer:
        'This business’s users, vehicles and fleets, the owner included. What is archived does not count, and each business has its own plan.',
    },
  },
};

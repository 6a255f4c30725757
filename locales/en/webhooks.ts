export const webhooks = {
  intro: 'A webhook tells another system as soon as something is logged, changed or flagged.',
  manage: 'Manage webhooks',
  eventsHelp: 'An import arrives as one event, not one for each row.',
  types: {
    created: 'Created',
    updated: 'Changed',
    deleted: 'Deleted',
    flagged: 'Flagged',
  },
  test: 'Send a test',
  deliveries: 'Deliveries',
  none: 'Nothing was sent in the last 30 days. Send a test to check the address.',
  onlyFailed: 'Only failed ones',
  noneFailed: 'No delivery has failed.',
  resend: 'Send again',
  body: 'Show what was sent',
  attempts: '{{count, number}} attempts',
  attempts_one: '1 attempt',
  states: {
    pending: 'Waiting',
    delivered: 'Delivered',
    failed: 'Failed',
  },
  faults: {
    refused: 'The receiver answered with status {{status}}.',
    redirected: 'The receiver pointed to another address, which is not followed. Give the final address.',
    privateAddress: 'The address is in a private network, to which this server does not send.',
    timeout: 'The receiver did not answer within 10 seconds.',
    unreachable: 'No connection could be made. Check the address and its certificate.',
  },
  secret: {
    title: 'The webhook’s secret',
    use: 'The receiver uses it to check that each message comes from here. The signature follows Standard Webhooks.',
    renew: 'Replace the secret',
    renewMessage:
      'From now on, messages are signed with a new one. The receiver will refuse them until it has it.',
  },
};

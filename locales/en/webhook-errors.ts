export const webhookErrors = {
  invalidWebAddress: '{{field}} must be a web address, such as https://example.com/events.',
  unknownEvent: 'There is no event “{{event}}”.',
  tooManyWebhooks: 'A business can have up to {{limit, number}} webhooks.',
  webhookOff: 'This webhook is off. Switch it on to send again.',
};

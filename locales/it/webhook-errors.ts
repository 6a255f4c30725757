export const webhookErrors = {
  invalidWebAddress: '{{field}} deve essere un indirizzo web, come https://example.com/eventi.',
  unknownEvent: 'L’evento “{{event}}” non esiste.',
  tooManyWebhooks: 'Un’azienda può avere fino a {{limit, number}} webhook.',
  webhookOff: 'Questo webhook è spento. Attivalo per inviare di nuovo.',
};

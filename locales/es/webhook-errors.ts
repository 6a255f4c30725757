export const webhookErrors = {
  invalidWebAddress: '{{field}} debe ser una dirección web, como https://example.com/avisos.',
  unknownEvent: 'No existe el evento “{{event}}”.',
  tooManyWebhooks: 'Una empresa puede tener hasta {{limit, number}} webhooks.',
  webhookOff: 'Este webhook está apagado. Actívalo para reenviar.',
};

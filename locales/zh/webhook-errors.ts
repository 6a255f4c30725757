export const webhookErrors = {
  invalidWebAddress: '{{field}}必须是网址，例如 https://example.com/events。',
  unknownEvent: '没有“{{event}}”这个事件。',
  tooManyWebhooks: '每家企业最多可有 {{limit, number}} 个 Webhook。',
  webhookOff: '此 Webhook 已停用。请先启用再重新发送。',
};

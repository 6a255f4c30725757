import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Webhook', en: 'Webhook', it: 'Webhook', zh: 'Webhook' },
  many: { es: 'Webhooks', en: 'Webhooks', it: 'Webhook', zh: 'Webhook' },
  add: { es: 'Nuevo webhook', en: 'New webhook', it: 'Nuovo webhook', zh: '新建 Webhook' },
  fields: {
    url: { es: 'Dirección (URL)', en: 'Address (URL)', it: 'Indirizzo (URL)', zh: '地址（URL）' },
    events: { es: 'Eventos', en: 'Events', it: 'Eventi', zh: '事件' },
    active: { es: 'Activo', en: 'On', it: 'Attivo', zh: '启用' },
    secret: { es: 'Secreto', en: 'Secret', it: 'Segreto', zh: '密钥' },
  },
} satisfies Words<'webhooks'>;

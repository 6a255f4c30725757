import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Tarjeta', en: 'Card', it: 'Carta', zh: '加油卡' },
  many: { es: 'Tarjetas', en: 'Cards', it: 'Carte', zh: '加油卡' },
  add: { es: 'Nueva tarjeta', en: 'New card', it: 'Nuova carta', zh: '新建加油卡' },
  empty: {
    es: 'Las tarjetas aparecen al importar un estado de cuenta. Solo se guardan sus últimos 6 dígitos.',
    en: 'Cards appear when you import a statement. Only their last 6 digits are kept.',
    it: 'Le carte compaiono quando importi un estratto conto. Se ne conservano solo le ultime 6 cifre.',
    zh: '导入对账单后，加油卡会显示在这里。卡号只保存后 6 位。',
  },
  created: { es: 'Tarjeta creada', en: 'Card created', it: 'Carta creata', zh: '加油卡已创建' },
  updated: { es: 'Tarjeta actualizada', en: 'Card updated', it: 'Carta aggiornata', zh: '加油卡已更新' },
  deleted: { es: 'Tarjeta eliminada', en: 'Card deleted', it: 'Carta eliminata', zh: '加油卡已删除' },
  fields: {
    number: { es: 'Número de tarjeta', en: 'Card number', it: 'Numero della carta', zh: '卡号' },
    provider: { es: 'Emisor', en: 'Provider', it: 'Emittente', zh: '发卡方' },
    userId: { es: 'Titular', en: 'Holder', it: 'Titolare', zh: '持卡人' },
  },
} satisfies Words<'cards'>;

import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Gasolinera', en: 'Station', it: 'Distributore', zh: '加油站' },
  many: { es: 'Gasolineras', en: 'Stations', it: 'Distributori', zh: '加油站' },
  add: { es: 'Nueva gasolinera', en: 'New station', it: 'Nuovo distributore', zh: '新建加油站' },
  empty: {
    es: 'Cada gasolinera aparece aquí cuando un registro o un cargo la nombra por primera vez.',
    en: 'A station appears here when a log or a charge first names it.',
    it: 'Un distributore compare qui quando una registrazione o un addebito lo nomina per la prima volta.',
    zh: '记录或扣款首次提到某个加油站时，它就会出现在这里。',
  },
  created: { es: 'Gasolinera creada', en: 'Station created', it: 'Distributore creato', zh: '加油站已创建' },
  updated: {
    es: 'Gasolinera actualizada',
    en: 'Station updated',
    it: 'Distributore aggiornato',
    zh: '加油站已更新',
  },
  deleted: {
    es: 'Gasolinera eliminada',
    en: 'Station deleted',
    it: 'Distributore eliminato',
    zh: '加油站已删除',
  },
  fields: {
    name: { es: 'Nombre', en: 'Name', it: 'Nome', zh: '名称' },
    taxId: { es: 'Identificación fiscal', en: 'Tax ID', it: 'Partita IVA', zh: '税号' },
    address: { es: 'Dirección', en: 'Address', it: 'Indirizzo', zh: '地址' },
    spellings: { es: 'Otros nombres', en: 'Other spellings', it: 'Altri nomi', zh: '其他写法' },
  },
} satisfies Words<'stations'>;

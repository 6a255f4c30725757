import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Llanta', en: 'Tire', it: 'Pneumatico', zh: '轮胎' },
  many: { es: 'Llantas', en: 'Tires', it: 'Pneumatici', zh: '轮胎' },
  add: { es: 'Nueva llanta', en: 'New tire', it: 'Nuovo pneumatico', zh: '新建轮胎' },
  empty: {
    es: 'Registra una llanta para saber cuánto dura cada marca.',
    en: 'Add a tire to learn how long each brand lasts.',
    it: 'Aggiungi uno pneumatico per sapere quanto dura ogni marca.',
    zh: '添加轮胎，了解各品牌的耐用程度。',
  },
  created: { es: 'Llanta creada', en: 'Tire created', it: 'Pneumatico creato', zh: '轮胎已创建' },
  updated: { es: 'Llanta actualizada', en: 'Tire updated', it: 'Pneumatico aggiornato', zh: '轮胎已更新' },
  deleted: { es: 'Llanta eliminada', en: 'Tire deleted', it: 'Pneumatico eliminato', zh: '轮胎已删除' },
  fields: {
    meter: { es: 'Contador', en: 'Meter', it: 'Contatore', zh: '计量表' },
    brand: { es: 'Marca', en: 'Brand', it: 'Marca', zh: '品牌' },
    position: { es: 'Posición', en: 'Position', it: 'Posizione', zh: '位置' },
    cost: { es: 'Costo', en: 'Cost', it: 'Costo', zh: '费用' },
    fittedOn: { es: 'Fecha de montaje', en: 'Fitted on', it: 'Data di montaggio', zh: '安装日期' },
    fittedMileage: {
      es: 'Odómetro al montar',
      en: 'Mileage when fitted',
      it: 'Contachilometri al montaggio',
      zh: '安装时里程',
    },
    removedOn: { es: 'Fecha de retiro', en: 'Removed on', it: 'Data di smontaggio', zh: '拆下日期' },
    removedMileage: {
      es: 'Odómetro al retirar',
      en: 'Mileage when removed',
      it: 'Contachilometri allo smontaggio',
      zh: '拆下时里程',
    },
    treadDepth: {
      es: 'Labrado (mm)',
      en: 'Tread depth (mm)',
      it: 'Battistrada (mm)',
      zh: '胎纹深度（毫米）',
    },
    distance: { es: 'Recorrido', en: 'Distance run', it: 'Percorrenza', zh: '已行驶距离' },
    costPerDistance: {
      es: 'Costo por distancia',
      en: 'Cost per distance',
      it: 'Costo per distanza',
      zh: '单位距离费用',
    },
  },
  options: {
    status: {
      fitted: { es: 'Montada', en: 'Fitted', it: 'Montato', zh: '使用中' },
      removed: { es: 'Retirada', en: 'Removed', it: 'Smontato', zh: '已拆下' },
    },
  },
} satisfies Words<'tires'>;

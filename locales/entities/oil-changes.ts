import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Cambio de aceite', en: 'Oil change', it: 'Cambio dell’olio', zh: '机油更换' },
  many: { es: 'Aceite', en: 'Oil', it: 'Olio', zh: '机油' },
  add: {
    es: 'Nuevo cambio de aceite',
    en: 'New oil change',
    it: 'Nuovo cambio dell’olio',
    zh: '新建机油更换',
  },
  empty: {
    es: 'Registra el último cambio de aceite para saber cuándo toca el próximo.',
    en: 'Add the last oil change to learn when the next is due.',
    it: 'Aggiungi l’ultimo cambio dell’olio per sapere quando fare il prossimo.',
    zh: '添加最近一次机油更换，了解下次更换时间。',
  },
  created: {
    es: 'Cambio de aceite registrado',
    en: 'Oil change recorded',
    it: 'Cambio dell’olio registrato',
    zh: '机油更换已登记',
  },
  updated: {
    es: 'Cambio de aceite actualizado',
    en: 'Oil change updated',
    it: 'Cambio dell’olio aggiornato',
    zh: '机油更换已更新',
  },
  deleted: {
    es: 'Cambio de aceite eliminado',
    en: 'Oil change deleted',
    it: 'Cambio dell’olio eliminato',
    zh: '机油更换已删除',
  },
  fields: {
    meter: { es: 'Contador', en: 'Meter', it: 'Contatore', zh: '计量表' },
    changedOn: { es: 'Fecha del cambio', en: 'Changed on', it: 'Data del cambio', zh: '更换日期' },
    mileage: { es: 'Odómetro', en: 'Mileage', it: 'Contachilometri', zh: '里程' },
    oilType: { es: 'Tipo de aceite', en: 'Oil type', it: 'Tipo di olio', zh: '机油类型' },
    cost: { es: 'Costo', en: 'Cost', it: 'Costo', zh: '费用' },
    intervalDistance: {
      es: 'Intervalo por distancia',
      en: 'Interval by distance',
      it: 'Intervallo per distanza',
      zh: '更换间隔（距离）',
    },
    intervalMonths: {
      es: 'Intervalo en meses',
      en: 'Interval in months',
      it: 'Intervallo in mesi',
      zh: '更换间隔（月）',
    },
    nextOn: { es: 'Próxima fecha', en: 'Next date', it: 'Prossima data', zh: '下次日期' },
    nextMileage: { es: 'Próximo a los', en: 'Next mileage', it: 'Prossimo a', zh: '下次里程' },
  },
  options: {
    status: {
      overdue: { es: 'Vencido', en: 'Overdue', it: 'Scaduto', zh: '已逾期' },
      due: { es: 'Por vencer', en: 'Due soon', it: 'In scadenza', zh: '即将到期' },
      ok: { es: 'Al día', en: 'Up to date', it: 'In regola', zh: '正常' },
    },
  },
} satisfies Words<'oil-changes'>;

import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Presupuesto', en: 'Budget', it: 'Budget', zh: '预算' },
  many: { es: 'Presupuestos', en: 'Budgets', it: 'Budget', zh: '预算' },
  add: { es: 'Nuevo presupuesto', en: 'New budget', it: 'Nuovo budget', zh: '新建预算' },
  empty: {
    es: 'Fija cuánto puede gastar al mes la empresa, una flota o un vehículo. Te avisamos al 80 % y al 100 %.',
    en: 'Set what the business, a fleet or a vehicle may spend in a month. You are told at 80% and at 100%.',
    it: 'Stabilisci quanto può spendere al mese l’azienda, una flotta o un veicolo. Ti avvisiamo all’80% e al 100%.',
    zh: '为企业、车队或车辆设定每月预算。用到 80% 和 100% 时会通知您。',
  },
  created: { es: 'Presupuesto creado', en: 'Budget created', it: 'Budget creato', zh: '预算已创建' },
  updated: { es: 'Presupuesto actualizado', en: 'Budget updated', it: 'Budget aggiornato', zh: '预算已更新' },
  deleted: { es: 'Presupuesto eliminado', en: 'Budget deleted', it: 'Budget eliminato', zh: '预算已删除' },
  fields: {
    amount: { es: 'Monto mensual', en: 'Monthly amount', it: 'Importo mensile', zh: '每月金额' },
    startMonth: { es: 'Primer mes', en: 'First month', it: 'Primo mese', zh: '起始月份' },
    endMonth: { es: 'Último mes', en: 'Last month', it: 'Ultimo mese', zh: '结束月份' },
  },
} satisfies Words<'budgets'>;

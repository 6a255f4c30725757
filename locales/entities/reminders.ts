import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Recordatorio', en: 'Reminder', it: 'Promemoria', zh: '提醒' },
  many: { es: 'Recordatorios', en: 'Reminders', it: 'Promemoria', zh: '提醒' },
  add: { es: 'Nuevo recordatorio', en: 'New reminder', it: 'Nuovo promemoria', zh: '新建提醒' },
  empty: {
    es: 'Anota cuándo vence un seguro, una licencia o un mantenimiento, y te avisaremos a tiempo.',
    en: 'Note when insurance, a licence or a service falls due, and you will be told in time.',
    it: 'Annota quando scade un’assicurazione, una patente o un tagliando: ti avviseremo in tempo.',
    zh: '记下保险、驾驶证或保养的到期时间，我们会及时提醒您。',
  },
  fields: {
    kind: { es: 'Tipo', en: 'Kind', it: 'Tipo', zh: '类型' },
    title: { es: 'Nombre', en: 'Name', it: 'Nome', zh: '名称' },
    dueOn: { es: 'Vence el', en: 'Due on', it: 'Scade il', zh: '到期日期' },
    dueMileage: { es: 'Vence a los', en: 'Due at', it: 'Scade a', zh: '到期读数' },
    repeatMonths: {
      es: 'Cada cuántos meses',
      en: 'Every how many months',
      it: 'Ogni quanti mesi',
      zh: '间隔月数',
    },
    repeatDistance: { es: 'Cada', en: 'Every', it: 'Ogni', zh: '间隔读数' },
    file: { es: 'Documento', en: 'Document', it: 'Documento', zh: '文件' },
    doneOn: { es: 'Hecho el', en: 'Done on', it: 'Fatto il', zh: '完成日期' },
    mileage: { es: 'Odómetro', en: 'Mileage', it: 'Contachilometri', zh: '里程' },
    cost: { es: 'Costo', en: 'Cost', it: 'Costo', zh: '费用' },
    nextId: {
      es: 'Siguiente recordatorio',
      en: 'Next reminder',
      it: 'Prossimo promemoria',
      zh: '下一个提醒',
    },
    meter: { es: 'Contador', en: 'Meter', it: 'Contatore', zh: '计量表' },
  },
  options: {
    kind: {
      insurance: { es: 'Seguro', en: 'Insurance', it: 'Assicurazione', zh: '保险' },
      registration: { es: 'Matriculación', en: 'Registration', it: 'Bollo', zh: '车辆登记' },
      inspection: { es: 'Revisión técnica', en: 'Inspection', it: 'Controllo tecnico', zh: '年检' },
      licence: { es: 'Licencia', en: 'Licence', it: 'Patente', zh: '驾驶证' },
      service: { es: 'Mantenimiento', en: 'Service', it: 'Tagliando', zh: '保养' },
      other: { es: 'Otro', en: 'Other', it: 'Altro', zh: '其他' },
    },
    status: {
      open: { es: 'Pendiente', en: 'To do', it: 'Da fare', zh: '待办' },
      done: { es: 'Hecho', en: 'Done', it: 'Fatto', zh: '已完成' },
    },
  },
} satisfies Words<'reminders'>;

export const notices = {
  readAll: 'Marcar todo como leído',
  unread: 'Sin leer',
  none: 'No hay avisos. Aquí verá lo que requiera su atención.',
  older: 'Ver anteriores',
  kinds: {
    reminderDue: {
      single: '{{state}}: {{what}}, {{subject}}',
      several: 'Más recordatorios vencidos o por vencer: {{total}}',
    },
    ownReminderDue: {
      single: '{{state}}: {{what}}, a tu nombre',
      several: 'Más recordatorios a tu nombre: {{total}}',
    },
    oilDue: {
      single: '{{state}}: cambio de aceite, {{subject}}',
      several: 'Más cambios de aceite por hacer: {{total}}',
    },
    vehicleSilent: {
      single: '{{subject}} no tiene registros desde el {{date}}',
      several: 'Más vehículos que dejaron de registrar: {{total}}',
    },
    logFlagged: {
      single: 'Hay un registro de {{vehicle}} por revisar, del {{date}}',
      several: 'Más registros por revisar: {{total}}',
    },
  },
};

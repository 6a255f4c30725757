export const notices = {
  readAll: 'Marcar todo como leído',
  unread: 'Sin leer',
  none: 'No hay avisos. Aquí verás lo que requiera tu atención.',
  older: 'Ver anteriores',
  kinds: {
    askedAboutLog: {
      single: '{{name}} te pregunta por el registro de {{vehicle}} del {{date}}',
      several: 'Más preguntas sobre tus registros: {{total}}',
    },
    askedAboutCharge: {
      single: '{{name}} te pregunta por un cargo de {{vehicle}} del {{date}}',
      several: 'Más preguntas sobre cargos: {{total}}',
    },
    answeredAboutLog: {
      single: '{{name}} respondió sobre el registro de {{vehicle}} del {{date}}',
      several: 'Más respuestas sobre registros: {{total}}',
    },
    answeredAboutCharge: {
      single: '{{name}} respondió sobre el cargo de {{vehicle}} del {{date}}',
      several: 'Más respuestas sobre cargos: {{total}}',
    },
    chargeLogged: {
      single: 'El cargo de {{vehicle}} del {{date}} por el que preguntaste ya tiene registro',
      several: 'Más cargos que ya tienen registro: {{total}}',
    },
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
    budgetNearlySpent: {
      single: '{{name}} ya gastó el 80 % de su presupuesto de {{month}}, de {{amount}}',
      several: 'Más presupuestos al 80 %: {{total}}',
    },
    budgetSpent: {
      single: '{{name}} ya gastó el 100 % de su presupuesto de {{month}}, de {{amount}}',
      several: 'Más presupuestos agotados: {{total}}',
    },
    logFlagged: {
      single: 'Hay un registro de {{vehicle}} por revisar, del {{date}}',
      several: 'Más registros por revisar: {{total}}',
    },
  },
};

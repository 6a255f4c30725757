export const summaries = {
  tabs: {
    fuel: 'Combustible',
    maintenance: 'Mantenimiento',
  },
  costs: 'Lo que cuesta',
  thisMonth: 'Combustible este mes',
  lastMonth: 'Mes anterior: {{cost}}',
  year: 'Combustible en 12 meses',
  yearHow:
    'Lo pagado por combustible este mes y los once anteriores. Los otros gastos son las llantas, los cambios de aceite y los recordatorios hechos en ese tiempo.',
  upkeep: 'Más {{cost}} en otros gastos',
  recent: 'Últimos 90 días',
  noFills: 'Sin cargas en los últimos 12 meses.',
  trend: {
    worse: {
      label: 'Empeora',
      text: 'Por el mismo trabajo consume un {{percent}} más que en los 90 días anteriores.',
    },
    better: {
      label: 'Mejora',
      text: 'Por el mismo trabajo consume un {{percent}} menos que en los 90 días anteriores.',
    },
    steady: {
      label: 'Estable',
      text: 'Por el mismo trabajo consume casi lo mismo que en los 90 días anteriores.',
    },
    unknown: 'Aún hay pocos tramos para comparar estos 90 días con los anteriores.',
  },
  conduct: 'Últimos 90 días, frente a los demás',
  noLogs: 'Sin registros en los últimos 90 días.',
  flagged: 'Con alertas: {{flagged, number}} de {{logs, number}}',
  flaggedHow:
    'La parte de sus registros que está por revisar, se aceptó tras una alerta o es una pérdida confirmada. Los anulados no cuentan.',
  others: 'Los demás: {{value}}',
  othersEach: 'Los demás, en promedio: {{value}}',
  place: 'Puesto {{place, number}} de {{total, number}} en eficiencia',
  noPlace: 'Aún tiene pocos tramos para ocupar un puesto en eficiencia.',
};

export const due = {
  kinds: {
    insurance: 'Seguro',
    registration: 'Matriculación',
    inspection: 'Revisión técnica',
    licence: 'Licencia',
    service: 'Mantenimiento',
    other: 'Otro',
    oil: 'Cambio de aceite',
    silent: 'Sin registros',
  },
  states: {
    overdue: 'Vencido',
    soon: 'Por vencer',
  },
  today: 'Vence hoy',
  daysLeft: 'Faltan {{count, number}} días',
  daysLeft_one: 'Falta 1 día',
  daysOver: '{{count, number}} días de retraso',
  daysOver_one: '1 día de retraso',
  distanceLeft: 'Faltan {{distance}}',
  distanceOver: '{{distance}} de exceso',
};

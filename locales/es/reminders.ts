export const reminders = {
  nothingYet:
    'Aquí aparece lo que vence en los próximos 30 días, y los vehículos que dejan de registrar. Añade un recordatorio por cada seguro, licencia o mantenimiento.',
  nothing: 'Nada por vencer',
  nothingSoon: 'Nada está vencido ni vence en los próximos 30 días.',
  noMatch: 'Nada vence con estos filtros.',
  all: 'Todo',
  more: 'Mostrar más',
  expected: '{{reading}}, hacia el {{date}}',
  either: '{{date}} o {{mileage}}',
  silentFor: '{{count, number}} días sin registros',
  usualGap: 'El último, el {{date}}. Suele registrar cada {{count, number}} días',
  usualGap_one: 'El último, el {{date}}. Suele registrar a diario',
  seeLogs: 'Ver registros',
  actionOn: '{{action}}: {{what}}, {{subject}}',
  sections: {
    limits: 'Vence, lo que ocurra primero',
    repeat: 'Se repite',
    done: 'Realización',
  },
  done: {
    action: 'Marcar como hecho',
    last: 'No se repite, así que no habrá otro.',
    next: 'Hecho. Próximo vencimiento: {{when}}',
    blankReading: 'Si lo dejas en blanco, se usa la lectura del vehículo de ese día.',
    renewal: 'Una renovación se cuenta desde su vencimiento.',
    service: 'Un mantenimiento se cuenta desde que se hizo.',
    saved: 'Marcado como hecho',
    saveAnyway: 'Guardar de todos modos',
    openNext: 'Abrir el siguiente',
  },
  undo: {
    action: 'Marcar como pendiente',
    message:
      'Se borran su fecha de realización, su lectura y su costo, y se elimina el recordatorio que le seguía.',
    saved: 'Vuelve a estar pendiente',
  },
};

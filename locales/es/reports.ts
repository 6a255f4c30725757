export const reports = {
  title: 'Reportes',
  fuelReport: 'Reporte de combustible',
  monthly: 'Reporte de {{month}}',
  monthlyHint: 'El PDF del mes pasado, sin filtros',
  download: 'Descargar este reporte',
  downloadAs: 'Descargar {{format}}',
  formats: {
    pdf: 'PDF',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  fuelType: 'Combustible',
  allFuels: 'Todos',
  unknownFuel: 'Sin indicar',
  total: 'Total',
  totals: 'Totales: {{period}}',
  showMore: 'Ver más (faltan {{count, number}})',
  share: 'Parte del gasto',
  byFuelType: 'Por combustible',
  logs: 'Registros',
  byDay: 'Por día',
  vehicleReport: 'Ver solo {{name}}',
  summaryOnly:
    'Este reporte tiene {{count, number}} registros. Con más de {{limit, number}}, el PDF se limita al resumen; Excel y CSV los incluyen todos.',
  fuelNote: 'Cuenta las cargas de este combustible y los consumos de los vehículos que lo usan.',
  chart: {
    day: 'Gasto diario',
    month: 'Gasto mensual',
    year: 'Gasto anual',
  },
  coverage: {
    label: 'Alcance',
    business: 'Toda la empresa',
    fleetsOf: 'Las flotas de {{name}}',
  },
  peers: {
    economy: 'Otros del modelo',
    difference: 'Diferencia',
    howInverse:
      'Otros de su modelo: el rendimiento conjunto, en el periodo, de los demás vehículos de la misma marca y modelo. Con una diferencia positiva, el vehículo consume más que ellos.',
    count: '{{count, number}} vehículos',
    count_one: '{{count, number}} vehículo',
    how: 'Otros del modelo: el rendimiento conjunto de los demás vehículos de la misma marca y modelo en el periodo. Con una diferencia negativa, el vehículo rinde menos que ellos.',
  },
  summary: {
    title: 'Resumen',
    item: 'Concepto',
    value: 'Valor',
    unit: 'Unidad',
    how: 'Cómo se calcula',
    energyWithoutCo2: 'Electricidad fuera de la huella',
    withoutCo2: 'Combustible fuera de la huella',
  },
  pdf: {
    named: '{{name}}: {{value}}',
    generated: 'Generado el {{date}}',
    page: 'Página {{page}} de {{pages}}',
    missingCharacters:
      '□ sustituye a un carácter que este PDF no puede imprimir. Excel y CSV tienen el texto completo.',
  },
  empty: {
    title: 'No hay registros para este reporte',
    message: 'Elige otro periodo o quita algún filtro.',
    showAll: 'Ver todas las fechas, sin filtros',
  },
  locked:
    'Desde el plan Plus tienes reportes en pantalla, PDF, Excel y CSV: de la empresa, una flota, un vehículo o un combustible.',
};

export const maintenance = {
  fitting: 'Montaje',
  removal: 'Retiro',
  recordRemoval: 'Registrar retiro',
  perDistance: '{{cost}} / {{distance}}',
  noMeter: 'Este equipo no tiene odómetro ni horómetro.',
  brands: {
    title: 'Comparación de marcas',
    averageLife: 'Duración promedio',
    provisional: 'Provisional',
    note: 'La duración y el costo son los de las llantas retiradas. Si aún no hay ninguna, el costo es provisional: bajará a medida que rueden las montadas.',
  },
  oil: {
    next: 'Próximo cambio de aceite',
    pending: 'Cambios de aceite pendientes',
    interval: 'Próximo cambio, lo que ocurra primero',
    record: 'Registrar cambio',
    recordFor: 'Registrar cambio de {{vehicle}}',
  },
};

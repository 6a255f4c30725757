export const customFields = {
  intro:
    'Añade tus propios datos a vehículos, flotas, usuarios y registros. Aparecen en formularios, filtros, análisis y archivos.',
  manage: 'Administrar campos',
  hints: {
    options: 'Una por línea.',
    storedOptions: 'Una por línea. La que quites se archiva, y quien ya la tiene la conserva.',
    key: 'Opcional. Un registro toma el valor del campo de su vehículo que tenga la misma clave.',
    storedKey: 'La clave y el tipo no pueden cambiar cuando ya hay valores.',
    required: 'Se exige en los formularios, pero no en las importaciones ni en la API.',
  },
  costCentre: {
    label: 'Centro de costo',
    add: 'Añadir centro de costo',
    options: 'Centros de costo',
    offer: 'Empieza por el centro de costo, para saber cuánto gasta cada área.',
    explanation:
      'Cada vehículo tendrá un centro de costo, y sus nuevos registros lo tomarán de él. Si un vehículo cambia de centro, sus registros anteriores no cambian.',
    added: 'Centro de costo añadido. Ahora asígnalo a tus vehículos.',
  },
};

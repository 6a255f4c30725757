export const vehicles = {
  assignOperators: 'Asignar operadores',
  assignVehicles: 'Asignar vehículos',
  assignSupervisors: 'Asignar supervisores',
  readings: 'Tanque y lecturas iniciales',
  assignment: 'Asignación',
  state: 'Estado actual',
  inTank: 'Unos {{amount}} de {{capacity}}',
  sinceStart: '{{distance}} desde la lectura inicial',
  farReading: 'Escribiste {{reading}}, pero {{vehicle}} marca {{mileage}}. ¿Es correcta la lectura?',
  repeatedFleet:
    'Ya existe una flota «{{number}}». Dos con el mismo número se confunden en las listas y los reportes.',
  onPanel: '{{reading}} en su tablero',
  meterChange: {
    distance:
      'Las lecturas guardadas se conservan y pasan a leerse como distancia. Todas las cifras y alertas de este vehículo se calculan de nuevo.',
    hours:
      'Las lecturas guardadas se conservan y pasan a leerse como horas. Todas las cifras y alertas de este vehículo se calculan de nuevo.',
    none: 'Las lecturas guardadas se conservan, pero dejan de usarse. Este vehículo ya no tendrá distancia, horas ni rendimiento.',
  },
  noFleet: 'Sin flota',
  noOperators: 'Sin operadores',
  missing: 'A este vehículo le faltan datos: {{fields}}.',
};

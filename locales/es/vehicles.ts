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
  noFleet: 'Sin flota',
  noOperators: 'Sin operadores',
  missing: 'A este vehículo le faltan datos: {{fields}}.',
};

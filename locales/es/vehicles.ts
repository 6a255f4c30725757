export const vehicles = {
  assignOperators: 'Asignar operadores',
  assignVehicles: 'Asignar vehículos',
  assignSupervisors: 'Asignar supervisores',
  readings: 'Tanque y lecturas iniciales',
  assignment: 'Asignación',
  state: 'Estado actual',
  inTank: 'Unos {{amount}} de {{capacity}}',
  sinceStart: '{{distance}} desde la lectura inicial',
  noFleet: 'Sin flota',
  noOperators: 'Sin operadores',
  missing: 'A este vehículo le faltan datos: {{fields}}.',
};

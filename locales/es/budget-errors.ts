export const budgetErrors = {
  invalidMonth: '«{{field}}» debe ser un mes, como 2026-03.',
  endBeforeStartMonth: 'El último mes no puede ser anterior al primero.',
  fleetOrVehicle: 'Elige una flota o un vehículo, no ambos. Sin ninguno, vale para toda la empresa.',
};

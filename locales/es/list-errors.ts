export const listErrors = {
  leastAboveMost: 'El mínimo es mayor que el máximo.',
  tooManyViews: 'Puedes guardar hasta {{max}} vistas. Elimina una primero.',
};

export const listErrors = {
  leastAboveMost: 'Il minimo supera il massimo.',
  tooManyViews: 'Puoi salvare fino a {{max}} viste. Eliminane prima una.',
};

export const listErrors = {
  leastAboveMost: 'The least value is above the greatest.',
  tooManyViews: 'You can keep up to {{max}} views. Delete one first.',
};

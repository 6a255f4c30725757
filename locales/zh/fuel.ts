export const fuel = {};

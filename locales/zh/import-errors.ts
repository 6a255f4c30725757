export const importErrors = {};

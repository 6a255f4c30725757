export const crud = {};

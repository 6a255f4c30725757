export const maintenanceErrors = {};

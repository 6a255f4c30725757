export const budgetErrors = {
  invalidMonth: '“{{field}}”应为月份，例如 2026-03。',
  endBeforeStartMonth: '结束月份不能早于起始月份。',
  fleetOrVehicle: '车队和车辆只能选一个。都不选则适用于整个企业。',
};

import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Flota', en: 'Fleet', it: 'Flotta', zh: '车队' },
  many: { es: 'Flotas', en: 'Fleets', it: 'Flotte', zh: '车队' },
  add: { es: 'Nueva flota', en: 'New fleet', it: 'Nuova flotta', zh: '新建车队' },
  empty: {
    es: 'Agrupa vehículos en flotas y asigna un supervisor a cada una.',
    en: 'Group vehicles into fleets, and give each a supervisor.',
    it: 'Raggruppa i veicoli in flotte e assegna a ciascuna un supervisore.',
    zh: '将车辆编入车队，并为每个车队指派主管。',
  },
  created: { es: 'Flota creada', en: 'Fleet created', it: 'Flotta creata', zh: '车队已创建' },
  updated: { es: 'Flota actualizada', en: 'Fleet updated', it: 'Flotta aggiornata', zh: '车队已更新' },
  deleted: { es: 'Flota eliminada', en: 'Fleet deleted', it: 'Flotta eliminata', zh: '车队已删除' },
  fields: {
    fleetNumber: { es: 'Número de flota', en: 'Fleet number', it: 'Numero di flotta', zh: '车队编号' },
    vehicleIds: { es: 'Vehículos', en: 'Vehicles', it: 'Veicoli', zh: '车辆' },
    supervisorIds: { es: 'Supervisores', en: 'Supervisors', it: 'Supervisori', zh: '主管' },
  },
} satisfies Words<'fleets'>;

/** A filter of the grid, and the obvious SQL for it: on SQLite, and on PostgreSQL where that differs. */
type Case = [filter: string, sqlite: string, postgres?: string];

const ofVehicles = (condition: string): string =>
  `"vehicleId" in (select id from vehicles where ${condition})`;
const contains = (column: string, text: string): [string, string] => [
  `${column} like '%${text}%'`,
  `${column} ilike '%${text}%'`,
];

/** Each operator on each kind of field, with filters that hold most logs, a few and none. `:since` is 29 days ago. */
export const FILTER_CASES: Case[] = [
  ['totalExpense_gte=50', '"totalExpense" >= 50000'],
  ['totalExpense_gte=85', '"totalExpense" >= 85000'],
  ['fuelAmount_gte=40&fuelAmount_lte=41', '"fuelAmount" between 40000 and 41000'],
  ['fuelCost_lte=1.16', '"fuelCost" <= 1160'],
  ['tax=5', 'tax = 5000'],
  ['occurredAt_gte=today-29d', '"occurredAt" >= :since'],
  ['fuelType=regular', `"fuelType" = 'regular'`],
  ['status_ne=ok', `status <> 'ok'`],
  ['missedFill=true', '"missedFill" = 1'],
  ['notes_null=false', 'notes is not null'],
  ['billImage_null=true', '"billImage" is null'],
  ['flags_null=false', `flags <> '[]'`],
  ['station=Sur', `station = 'Sur'`],
  ['station_contains=aero', ...contains('station', 'aero')],
  ['notes_contains=manguera', ...contains('notes', 'manguera')],
  ['receiptNumber_contains=55555', ...contains('"receiptNumber"', '55555')],
  ['vehicleId.brand=Toyota', ofVehicles(`brand = 'Toyota'`)],
  ['vehicleId.model=Model 3', ofVehicles(`model = 'Model 3'`)],
  ['responsibleId.name=Member 500', `"responsibleId" in (select id from users where name = 'Member 500')`],
  [
    'fleetId.fleetNumber_contains=Fleet 3',
    `"fleetId" in (select id from fleets where "fleetNumber" like '%Fleet 3%')`,
  ],
  ['custom.centre=Centre 3', `custom ->> '$.centre' = 'Centre 3'`, `custom::json ->> 'centre' = 'Centre 3'`],
  ['custom.tolls_gte=19', `custom ->> '$.tolls' >= 19`, `(custom::json ->> 'tolls')::numeric >= 19`],
];

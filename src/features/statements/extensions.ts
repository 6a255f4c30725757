import { STATEMENTS_ROUTE } from '@/client/statements';
import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';

const LogsCharge = lazyPart(async () => (await import('./pair-panel')).LogsCharge);
const ChargesLog = lazyPart(async () => (await import('./pair-panel')).ChargesLog);

export const extensions = [
  extend(charges, {
    views: [
      { name: 'unlogged', label: 'lists.supplied.unlogged', filters: { state: 'unlogged' }, sort: '-total' },
    ],
    tabs: [{ label: 'menu.statements', to: STATEMENTS_ROUTE, leads: true }],
    tones: { state: { matched: 'success', differs: 'warning', unlogged: 'error', settled: 'info' } },
    shownElsewhere: [
      'dateOnly',
      'localDate',
      'importId',
      'invoiceImportId',
      'logId',
      'difference',
      'moneyAtStake',
      'outsideHours',
    ],
    badges: [{ field: 'outsideHours', tone: 'warning' }],
    panels: [{ order: PANEL_ORDER.fields - 10, Panel: ChargesLog }],
    seldomUsed: true,
  }),
  extend(cards, { seldomUsed: true }),
  extend(fuelLogs, { panels: [{ order: PANEL_ORDER.fields - 5, Panel: LogsCharge }] }),
];

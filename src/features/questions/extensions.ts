import HelpOutline from '@mui/icons-material/HelpOutline';
import {
  extend,
  lazyPart,
  PANEL_ORDER,
  type Additions,
  type CardProps,
  type Part,
  type RowDialogProps,
  type RowProps,
} from '@/crud/extensions/extension';
import { charges, type Charge } from '@/resources/charges';
import { mayAsk } from '@/resources/comments';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';

/** One for both, so that a queue of logs and charges waits for it once. */
const AskButton = lazyPart<RowProps<FuelLog | Charge>>(async () => (await import('./ask-dialog')).AskButton);

function threadParts<Row extends FuelLog | Charge>(): Partial<Additions<Row, never>> {
  const Dialog = lazyPart<RowDialogProps<Row>>(async () => (await import('./ask-dialog')).AskDialog);
  const Panel = lazyPart<RowProps<Row>>(async () => (await import('./thread')).ThreadPanel);
  return {
    rowActions: [
      { label: 'questions.ask', Icon: HelpOutline, when: (row, viewer) => mayAsk(viewer, row), Dialog },
    ],
    cardActions: [AskButton as Part<RowProps<Row>>],
    cardNotes: [lazyPart<CardProps<Row>>(async () => (await import('./thread')).CardThread)],
    panels: [{ order: PANEL_ORDER.fields - 8, Panel }],
  };
}

export const extensions = [extend(fuelLogs, threadParts<FuelLog>()), extend(charges, threadParts<Charge>())];

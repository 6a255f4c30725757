import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { StatusChip } from '@/components/status-chip';
import { useOpenDialog } from '@/crud/actions/dialog-host';
import { lazyPart } from '@/crud/extensions/extension';
import { rowRoute } from '@/crud/routes';
import { KindValue } from '@/crud/values/kind-value';
import type { DueItem } from '@/domain/due/due-item';
import { RecordChangeButton } from '@/features/maintenance/record-change-button';
import { DUE_TONES, useDueWords } from '@/hooks/use-due-words';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';
import { oilChanges } from '@/resources/oil-changes';
import { reminders } from '@/resources/reminders';
import { routeOf } from '@/schema/resource';

const DoneDialog = lazyPart(async () => (await import('./done-dialog')).DoneDialog);

/** What settles a line: marking it as done, recording the oil change, or seeing what the vehicle last logged. */
function Action({ item, what }: { item: DueItem; what: string }): ReactNode {
  const { t } = useTranslation();
  const openDialog = useOpenDialog();
  const may = { finish: useMay(reminders, 'edit'), change: useMay(oilChanges, 'create') };
  const { reminderId, vehicleId, label } = item;
  const named = (action: string): object => ({
    'aria-label': t('reminders.actionOn', { action, what, subject: label }),
    children: action,
  });

  if (reminderId) {
    const open = (): void =>
      openDialog((onClose) => <DoneDialog row={{ id: reminderId }} onClose={onClose} />);
    return may.finish && <Button size="small" onClick={open} {...named(t('reminders.done.action'))} />;
  }
  if (item.kind === 'silent') {
    const to = `${routeOf(fuelLogs)}?vehicleId=${vehicleId}`;
    return <Button size="small" component={RouterLink} to={to} {...named(t('reminders.seeLogs'))} />;
  }
  const intervals = { intervalDistance: item.repeatDistance, intervalMonths: item.repeatMonths };
  const change = { vehicleId: vehicleId ?? '', vehicleLabel: label, oilType: item.title ?? '', ...intervals };
  return may.change && <RecordChangeButton change={change} />;
}

function When({ item }: { item: DueItem }): string {
  const { t } = useTranslation();
  const format = useFormat().of(item);
  const { dueOn, dueMileage, expectedOn, lastLogOn, usualGap } = item;
  if (lastLogOn)
    return t('reminders.usualGap', { date: format.date(lastLogOn), count: Math.round(usualGap ?? 1) });
  const date = format.date(dueOn);
  if (dueMileage === null) return date;
  const reading = format.reading(dueMileage);
  const mileage = expectedOn ? t('reminders.expected', { reading, date: format.date(expectedOn) }) : reading;
  return dueOn ? t('reminders.either', { date, mileage }) : mileage;
}

/** A line is laid out by the width of its list, which may be a whole page or half a panel. */
const WIDE = '@container (min-width: 820px)';

function layoutOf(hasSubject: boolean): object {
  return {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    gridTemplateAreas: '"what state" "when action"',
    alignItems: 'center',
    gap: '2px 16px',
    py: 1,
    typography: 'body2',
    overflowWrap: 'anywhere',
    '& + &': { borderTop: 1, borderColor: 'divider' },
    [WIDE]: {
      gridTemplateColumns: `104px minmax(0, ${hasSubject ? 5 : 3}fr) minmax(0, 5fr) 160px`,
      gridTemplateAreas: '"state what when action"',
    },
  };
}

function DueLine({ item, hasSubject }: { item: DueItem; hasSubject: boolean }): ReactElement {
  const { t } = useTranslation();
  const { what, state, left, silentDays } = useDueWords()(item);
  const subjectId = item.vehicleId ?? item.userId ?? '';
  const to = item.reminderId
    ? rowRoute(reminders, item.reminderId)
    : item.oilChangeId && rowRoute(oilChanges, item.oilChangeId);
  return (
    <Box component="li" sx={layoutOf(hasSubject)}>
      <Box
        sx={{ gridArea: 'what', display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 12px' }}
      >
        {hasSubject && (
          <Box sx={{ [WIDE]: { width: 140 } }}>
            <KindValue
              resource={reminders}
              name={item.vehicleId ? 'vehicleId' : 'userId'}
              value={subjectId}
              labels={{ [subjectId]: item.label }}
            />
          </Box>
        )}
        <Box sx={{ fontWeight: 600, [WIDE]: { flex: 1 } }}>
          {to ? (
            <Link component={RouterLink} to={to} color="inherit" fontWeight="inherit">
              {what}
            </Link>
          ) : (
            what
          )}
        </Box>
      </Box>
      <Box sx={{ gridArea: 'state', justifySelf: 'end', [WIDE]: { justifySelf: 'start' } }}>
        <StatusChip label={t(`due.states.${state}`)} tone={DUE_TONES[state]} />
      </Box>
      <Box sx={{ gridArea: 'when' }}>
        {left ?? t('reminders.silentFor', { count: silentDays })}
        <Typography variant="caption" component="div" color="text.secondary">
          <When item={item} />
        </Typography>
      </Box>
      <Box sx={{ gridArea: 'action', justifySelf: 'end', mr: -0.5 }}>
        <Action item={item} what={what} />
      </Box>
    </Box>
  );
}

interface DueListProps {
  items: readonly DueItem[];
  /** Whether each line says whose it is. */
  hasSubject?: boolean;
}

/** It needs a `DialogHost` around it that outlives it, since marking the last line as done empties it. */
export function DueList({ items, hasSubject = true }: DueListProps): ReactElement {
  const { t } = useTranslation();
  const wordsOf = useDueWords();
  return (
    <Box
      component="ul"
      aria-label={t('menu.pages.due')}
      sx={{ my: -1, p: 0, listStyle: 'none', containerType: 'inline-size' }}
    >
      {items.map((item) => (
        <DueLine key={wordsOf(item).key} item={item} hasSubject={hasSubject} />
      ))}
    </Box>
  );
}

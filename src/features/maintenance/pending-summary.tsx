import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListProps } from '@/crud/extensions/extension';
import { countFilters } from '@/crud/list/list-query';
import { LoadFailure } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { KindValue } from '@/crud/values/kind-value';
import { limitStatuses, type ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { oilChanges } from '@/resources/oil-changes';
import { OilStatusChip } from './oil-cell';
import { RecordChangeButton } from './record-change-button';
import { useOilSchedule, useRemaining } from './use-oil-schedule';

const SHOWN = 4;

const LIST_STYLE = {
  display: 'grid',
  gridTemplateColumns: { lg: '1fr 1fr' },
  columnGap: 4,
  m: 0,
  mb: -1,
  p: 0,
  listStyle: 'none',
};

const LINE_STYLE = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr auto', sm: '110px 100px 1fr auto' },
  alignItems: 'center',
  justifyItems: 'start',
  columnGap: 1.5,
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
};

function PendingChange({ change }: { change: ScheduledChange }): ReactElement {
  const { vehicleId, vehicleLabel } = change;
  const remaining = useRemaining(change);
  const statuses = limitStatuses(change);
  const reached = (['distance', 'days'] as const).filter((limit) => statuses[limit] === change.status);
  return (
    <Box component="li" sx={LINE_STYLE}>
      <Typography variant="body2" component="span">
        <KindValue
          resource={oilChanges}
          name="vehicleId"
          value={vehicleId}
          labels={{ [vehicleId]: vehicleLabel }}
        />
      </Typography>
      <Box sx={{ justifySelf: { xs: 'end', sm: 'start' } }}>
        <OilStatusChip status={change.status} />
      </Box>
      <Typography variant="body2" color="text.secondary">
        {reached.map((limit) => remaining[limit]).join(' · ')}
      </Typography>
      <RecordChangeButton change={change} />
    </Box>
  );
}

/** The oil changes that are overdue or due, the most urgent first. With none, it takes no room. */
function PendingChanges(): ReactElement | null {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const { changes, error, retry } = useOilSchedule({ status: ['overdue', 'due'] });
  if (changes.length === 0 && !error) return null;

  const more = changes.length > SHOWN && !showsAll && (
    <Button size="small" onClick={() => setShowsAll(true)}>
      {t('crud.related.seeAll', { count: changes.length })}
    </Button>
  );
  return (
    <Panel title={t('maintenance.oil.pending')} actions={more}>
      {error && <LoadFailure error={error} onRetry={retry} />}
      <Box component="ul" sx={LIST_STYLE}>
        {changes.slice(0, showsAll ? undefined : SHOWN).map((change) => (
          <PendingChange key={change.vehicleId} change={change} />
        ))}
      </Box>
    </Panel>
  );
}

/** The pending oil changes, above the history. It is hidden during a search, since it is not part of the results. */
export function PendingSummary({ query }: ListProps): ReactElement | null {
  if (query.q || query.archived || countFilters(query) > 0) return null;
  return (
    <Box sx={{ '&:not(:empty)': { mb: 2 } }}>
      <PendingChanges />
    </Box>
  );
}

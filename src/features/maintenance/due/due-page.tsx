import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Paper from '@mui/material/Paper';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { PageHeader } from '@/components/page-header';
import { DialogHost } from '@/crud/actions/dialog-host';
import { RowPicker } from '@/crud/inputs/row-picker';
import { AddButton, LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { useParameters } from '@/crud/list/use-parameters';
import { DUE_KINDS } from '@/domain/due/due-item';
import { useBusiness } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { fleets } from '@/resources/fleets';
import { reminders } from '@/resources/reminders';
import { DueList } from './due-list';
import { useDue } from './use-due';

const PAGE = 50;

export function DuePage(): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const [parameters, setParameters] = useParameters();
  const [pageSize, setPageSize] = useState(PAGE);
  const fleetId = parameters.get('fleetId') ?? undefined;
  const kind = DUE_KINDS.find((known) => known === parameters.get('kind'));
  const { answer, error, retry, isStale } = useDue({ fleetId, kind: kind && [kind], pageSize });
  const { hasFleets } = useBusiness();
  const offersFleets = useMay(fleets, 'list') && hasFleets;
  const counts = answer?.kinds ?? {};
  const isFiltered = Boolean(fleetId ?? kind);

  function choose(name: string, value: unknown): void {
    const next = new URLSearchParams(parameters);
    if (typeof value === 'string') next.set(name, value);
    else next.delete(name);
    setParameters(next);
    setPageSize(PAGE);
  }

  const chip = (value: typeof kind, label: string, count: number): ReactElement => (
    <Chip
      key={label}
      label={`${label} · ${format.number(count)}`}
      color={value === kind ? 'primary' : 'default'}
      variant={value === kind ? 'filled' : 'outlined'}
      aria-pressed={value === kind}
      onClick={() => choose('kind', value)}
    />
  );
  const all = Object.values(counts).reduce((total, count) => total + count, 0);

  return (
    <DialogHost>
      <PageHeader title={t('menu.pages.due')} actions={<AddButton resource={reminders} />} />
      <ModuleTabs module={reminders.page.module} />
      {(all > 0 || isFiltered) && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2 }}>
          {chip(undefined, t('reminders.all'), all)}
          {DUE_KINDS.filter((one) => counts[one] ?? one === kind).map((one) =>
            chip(one, t(`due.kinds.${one}`), counts[one] ?? 0),
          )}
          {offersFleets && (
            <Box sx={{ ml: 'auto', width: { xs: 1, sm: 200 } }}>
              <RowPicker
                dense
                target={fleets.name}
                ids={fleetId ? [fleetId] : []}
                onChange={([id]) => choose('fleetId', id)}
                presentation={{ label: t('fields.fleetId') }}
              />
            </Box>
          )}
        </Box>
      )}
      <Paper
        variant="outlined"
        aria-busy={isStale}
        sx={{ px: { xs: 2, sm: 2.5 }, py: 1.5, opacity: isStale ? 0.6 : 1 }}
      >
        {error && <LoadFailure error={error} onRetry={retry} />}
        {!answer && !error && <LoadingRows />}
        {answer?.total === 0 && (
          <MessageView
            level="h2"
            icon={<NamedIcon name={reminders.page.icon} fontSize="large" />}
            title={t('reminders.nothing')}
            message={t(isFiltered ? 'reminders.noMatch' : 'reminders.nothingYet')}
          />
        )}
        {answer && answer.total > 0 && <DueList items={answer.data} />}
      </Paper>
      {answer && answer.total > answer.data.length && (
        <Button onClick={() => setPageSize(pageSize + PAGE)} sx={{ display: 'flex', mx: 'auto', mt: 1.5 }}>
          {t('reminders.more')}
        </Button>
      )}
    </DialogHost>
  );
}

import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TablePagination from '@mui/material/TablePagination';
import TextField from '@mui/material/TextField';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { PageHeader } from '@/components/page-header';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { Panel } from '@/crud/panel';
import { ShownTogether } from '@/crud/shown-together';
import { useDebounced } from '@/crud/use-debounced';
import { LABEL_STATES, MOST_LABELS, type LabelState } from '@/domain/labels';
import { LIMITS } from '@/domain/limits';
import { useApiCall, type QueryOf } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';
import { GeneratorPanel } from './generator-panel';
import { LabelRows, LoopbackWarning } from './label-rows';
import { useLabels, type LabelList } from './use-labels';
import { usePrinter } from './use-printer';

const PAGE_SIZE = 10;

interface LabelSearch {
  list: LabelList;
  filter: { q: string; state: LabelState | undefined };
  /** The filter as the server takes it. */
  query: QueryOf<'GET ./label'>;
  typed: string;
  page: number;
  type: (text: string) => void;
  change: (name: 'state' | 'page', value: string) => void;
}

/** The URL holds the search, so that it is still there after a visit to a vehicle. */
function useLabelSearch(): LabelSearch {
  const [parameters, setParameters] = useSearchParams();
  const [typed, setTyped] = useState(parameters.get('q') ?? '');
  const q = useDebounced(typed.trim().slice(0, LIMITS.nameLength));
  const filter = { q, state: LABEL_STATES.find((state) => state === parameters.get('state')) };
  const page = Number(/^[1-9]\d{0,5}$/.exec(parameters.get('page') ?? '') ?? 1);
  const query = { q, state: filter.state && [filter.state] };
  const list = useLabels({ ...query, page, pageSize: PAGE_SIZE });
  const lastPage = list.answer ? Math.max(1, Math.ceil(list.answer.total / PAGE_SIZE)) : page;

  function change(name: string, value: string): void {
    const next = new URLSearchParams(parameters);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  }

  useEffect(() => {
    if (q !== (parameters.get('q') ?? '')) change('q', q);
    else if (page > lastPage) change('page', String(lastPage));
  });

  return { list, filter, query, typed, page: Math.min(page, lastPage), type: setTyped, change };
}

function IssuedPanel({ search }: { search: LabelSearch }): ReactElement {
  const { list, filter, query, typed, page, type, change } = search;
  const { t } = useTranslation();
  const printer = usePrinter({ toasts: true });
  const call = useApiCall();
  const total = list.answer?.total ?? 0;

  const reprint = total > 1 && filter.state !== 'revoked' && (
    <ActionButton
      action="pdf"
      variant="text"
      size="small"
      busy={printer.isBusy}
      onClick={() =>
        printer.print(async () =>
          (await call('GET ./label', { query: { ...query, pageSize: MOST_LABELS } })).data.reverse(),
        )
      }
    >
      {t(total > MOST_LABELS ? 'labels.reprint.newest' : 'labels.reprint.all', {
        total: Math.min(total, MOST_LABELS),
      })}
    </ActionButton>
  );

  return (
    <Panel title={t('labels.issued.title')} actions={reprint}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr', sm: 'minmax(0, 340px) 180px' },
          gap: 1.5,
          mb: 2,
        }}
      >
        <TextField
          type="search"
          size="small"
          label={t('labels.issued.search')}
          value={typed}
          onChange={({ target }) => type(target.value)}
        />
        <TextField
          select
          size="small"
          label={t('fields.status')}
          value={filter.state ?? ''}
          onChange={({ target }) => change('state', target.value)}
          slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
        >
          <MenuItem value="">{t('labels.issued.valid')}</MenuItem>
          {LABEL_STATES.map((state) => (
            <MenuItem key={state} value={state}>
              {t(`labels.states.${state}`)}
            </MenuItem>
          ))}
        </TextField>
      </Box>
      <LabelRows
        showsVehicle
        list={list}
        printer={printer}
        empty={t(filter.q || filter.state ? 'labels.issued.noMatch' : 'labels.issued.none')}
      />
      {total > PAGE_SIZE && (
        <TablePagination
          component="div"
          count={total}
          page={page - 1}
          onPageChange={(_event, index) => change('page', String(index + 1))}
          rowsPerPage={PAGE_SIZE}
          rowsPerPageOptions={[]}
          labelDisplayedRows={({ from, to }) => t('crud.list.range', { from, to, total })}
          getItemAriaLabel={(button) => t(`crud.list.pages.${button}`)}
          sx={{ mb: -2, borderTop: 1, borderColor: 'divider' }}
        />
      )}
    </Panel>
  );
}

export function LabelsPage(): ReactElement {
  const { t } = useTranslation();
  const search = useLabelSearch();
  return (
    <>
      <PageHeader title={t('labels.title')} />
      <ModuleTabs module={vehicles.page.module} />
      <ShownTogether>
        <LoopbackWarning origin={search.list.answer?.origin} />
        <Stack spacing={2}>
          <GeneratorPanel />
          <IssuedPanel search={search} />
        </Stack>
      </ShownTogether>
    </>
  );
}

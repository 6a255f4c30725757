import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import TablePagination from '@mui/material/TablePagination';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { Panel } from '@/crud/panel';
import { LABEL_STATES, MOST_LABELS } from '@/domain/labels';
import { useApiCall } from '@/hooks/use-api';
import { LabelRows } from './label-rows';
import { PAGE_SIZE, type LabelSearch } from './use-label-search';
import { usePrinter } from './use-printer';

export function IssuedPanel({ search }: { search: LabelSearch }): ReactElement {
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

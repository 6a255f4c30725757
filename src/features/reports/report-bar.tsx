import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import Paper from '@mui/material/Paper';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowPicker } from '@/crud/inputs/row-picker';
import { PeriodFilter } from '@/crud/list/period-filter';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { fleets } from '@/resources/fleets';
import { vehicles } from '@/resources/vehicles';
import type { ReportState } from './use-report';
import { FILE_FORMATS, type ReportFiles } from './use-report-files';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 1.25 };
const FILTERS = {
  ...ROW,
  flex: '1000 1 640px',
  minWidth: 0,
  '&&&& > *': { flex: '1 1 140px', minWidth: 0, maxWidth: { md: 220 } },
};
const PICKERS = [
  ['fleetId', fleets.name],
  ['vehicleId', vehicles.name],
] as const;

/** What the report is about, and its files. */
export function ReportBar({ state, files }: { state: ReportState; files: ReportFiles }): ReactElement {
  const { t } = useTranslation();
  const { selection, filter, change } = state;
  return (
    <Paper variant="outlined" sx={{ ...ROW, p: { xs: 1.5, sm: 2 } }}>
      <Box role="search" sx={FILTERS}>
        <PeriodFilter range={selection} onChange={change} />
        {PICKERS.map(([name, target]) => (
          <RowPicker
            key={name}
            dense
            withArchived
            target={target}
            ids={[selection[name] ?? []].flat()}
            onChange={([id]) => change({ [name]: id })}
            presentation={{ label: t(`fields.${name}`) }}
          />
        ))}
        <TextField
          select
          size="small"
          label={t('reports.fuelType')}
          value={selection.fuelType ?? ''}
          onChange={({ target }) => change({ fuelType: FUEL_TYPES.find((type) => type === target.value) })}
        >
          <MenuItem value="">{t('reports.allFuels')}</MenuItem>
          {FUEL_TYPES.map((type) => (
            <MenuItem key={type} value={type}>
              {t(`options.fuelType.${type}`)}
            </MenuItem>
          ))}
        </TextField>
      </Box>
      <Box role="group" aria-label={t('reports.download')} sx={{ display: 'flex', gap: 1, flex: '1 1 auto' }}>
        {FILE_FORMATS.map((format) => (
          <Button
            key={format}
            variant="outlined"
            startIcon={<FileDownloadOutlined />}
            aria-label={t('reports.downloadAs', { format: t(`reports.formats.${format}`) })}
            disabled={!filter}
            onClick={() => filter && files.save(format, filter)}
            sx={{ flex: { xs: 1, sm: 'none' }, minHeight: 40, px: { xs: 1, sm: 2 } }}
          >
            {t(`reports.formats.${format}`)}
          </Button>
        ))}
      </Box>
    </Paper>
  );
}

import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowPicker } from '@/crud/inputs/row-picker';
import { useWording } from '@/crud/use-wording';
import { FLAG_CODES } from '@/domain/fuel/log';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Queue } from './use-queue';

const PICKED = ['fleetId', 'vehicleId'] as const;
const BAR = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1.25,
  mb: 1.5,
  '&& > *': { flex: '1 1 140px', minWidth: 0, maxWidth: { sm: 230 } },
};

export function QueueFilters({ query, change, answer }: Queue): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  return (
    <Box role="search" sx={BAR}>
      {PICKED.map((name) => (
        <RowPicker
          key={name}
          dense
          withArchived
          target={fuelLogs.fields[name].target}
          ids={query[name] ? [query[name]] : []}
          onChange={([id]) => change({ [name]: id })}
          presentation={{ label: wording.field(name) }}
        />
      ))}
      <TextField
        select
        size="small"
        label={t('review.flag')}
        value={query.flag ?? ''}
        onChange={({ target }) => change({ flag: FLAG_CODES.find((code) => code === target.value) })}
      >
        <MenuItem value="">{t('review.anyFlag')}</MenuItem>
        {FLAG_CODES.map((code) => (
          <MenuItem key={code} value={code}>
            {t(`resources.fuel-logs.options.flags.${code}`)}
          </MenuItem>
        ))}
      </TextField>
      {(query.olderImports ?? Boolean(answer?.leftOut.olderImports)) && (
        <FormControlLabel
          label={t('review.olderImports')}
          slotProps={{ typography: { variant: 'body2' } }}
          control={
            <Checkbox
              size="small"
              checked={query.olderImports ?? false}
              onChange={(_event, checked) => change({ olderImports: checked || undefined })}
            />
          }
          sx={{ m: 0, '&&&': { flex: '0 1 auto', maxWidth: 'none' } }}
        />
      )}
    </Box>
  );
}

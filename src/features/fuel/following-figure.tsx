import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChangeOptionProps } from '@/crud/extensions/extension';
import { asText } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import { fuelLogs } from '@/resources/fuel-logs';

/** When one figure of many receipts changes, says which of the other two follows it. */
export function FollowingFigure({ name, values, onChange }: ChangeOptionProps): ReactElement | null {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const others = RECEIPT_FIGURES.filter((figure) => figure !== name);
  if (others.length === RECEIPT_FIGURES.length) return null;
  return (
    <TextField
      select
      label={t('editing.change.follower')}
      value={asText(values.workedOut)}
      onChange={({ target }) => onChange('workedOut', target.value || undefined)}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    >
      <MenuItem value="">{t('editing.change.asEntered')}</MenuItem>
      {others.map((figure) => (
        <MenuItem key={figure} value={figure}>
          {wording.field(figure)}
        </MenuItem>
      ))}
    </TextField>
  );
}

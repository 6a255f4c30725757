import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '@/client/store';
import { chosenPaper } from './paper';
import { PAPERS, type Paper } from './sheet/sheet-order';

export function PaperSelect({ disabled }: { disabled: boolean }): ReactElement {
  const { t } = useTranslation();
  return (
    <TextField
      select
      label={t('labels.generator.paper')}
      disabled={disabled}
      value={useStore(chosenPaper)}
      onChange={({ target }) => chosenPaper.set(target.value as Paper)}
    >
      {PAPERS.map((paper) => (
        <MenuItem key={paper} value={paper}>
          {t(`labels.papers.${paper}`)}
        </MenuItem>
      ))}
    </TextField>
  );
}

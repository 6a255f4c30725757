import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

export function SheetChoices({ wizard, report: { sheets } }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  if (sheets.length < 2) return null;
  const chosen = wizard.options.sheets ?? sheets.filter(({ isRead }) => isRead).map(({ name }) => name);

  function toggle(name: string, isChecked: boolean): void {
    // Another table cannot be read with these, so it takes their place.
    const isOther = sheets.some((sheet) => sheet.name === name && sheet.table === 'other');
    const kept = isChecked && isOther ? [] : chosen.filter((other) => other !== name);
    // Columns were chosen by their positions, which other sheets may not share.
    wizard.change({ sheets: isChecked ? [...kept, name] : kept, columns: undefined });
  }

  return (
    <Section title={t('importing.sheets.title')} intro={t('importing.sheets.intro')}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))',
          gap: 1,
          alignItems: 'start',
        }}
      >
        {sheets.map(({ name, table }) => (
          <FormControlLabel
            key={name}
            disabled={table === 'none' || (chosen.length === 1 && chosen[0] === name)}
            control={
              <Checkbox
                checked={chosen.includes(name)}
                onChange={(_event, checked) => toggle(name, checked)}
              />
            }
            sx={{ mr: 0, alignItems: 'flex-start', overflowWrap: 'anywhere' }}
            label={
              <Box component="span" sx={{ display: 'block', pt: 1.125 }}>
                {name}
                {table !== 'same' && (
                  <Typography
                    component="span"
                    variant="body2"
                    color="text.secondary"
                    sx={{ display: 'block' }}
                  >
                    {t(`importing.sheets.${table}`)}
                  </Typography>
                )}
              </Box>
            }
          />
        ))}
      </Box>
    </Section>
  );
}

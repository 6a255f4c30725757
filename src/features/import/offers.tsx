import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { handedFiles } from '@/client/statements';
import { useBusiness } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { charges } from '@/resources/charges';
import type { StepProps } from './use-import-wizard';

/** A card statement that is imported as logs counts each fill that a driver has logged differently a second time. */
export function StatementOffer({
  wizard,
  report,
  onChoose,
}: StepProps & { onChoose: (name: string) => void }): ReactElement | null {
  const { t } = useTranslation();
  if (!useMay(charges, 'import') || !report.offers.includes('statement')) return null;

  function take(): void {
    handedFiles.set(wizard.files);
    wizard.restart();
    onChoose(charges.name);
  }

  return (
    <Alert severity="info" sx={{ mb: 3.5 }}>
      {t('statements.offer.message')}
      <Button variant="contained" size="small" onClick={take} sx={{ display: 'flex', mt: 1.5 }}>
        {t('statements.offer.action')}
      </Button>
    </Alert>
  );
}

export function TaxOffer({ wizard, report }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  const rate = useFormat().quantity(useBusiness().taxRate, 'percent');
  const { deriveTax = false } = wizard.options;
  // The choice may come from an earlier file, and this one may state its tax, or be of rows that have none.
  const lacksTax =
    report.fields.some(({ name }) => name === 'tax') &&
    !report.columns.some(({ field }) => field === 'tax' || field === 'taxRate');
  if (!(deriveTax && lacksTax) && !report.offers.includes('deriveTax')) return null;
  return (
    <FormControlLabel
      label={t('statements.offer.tax', { rate })}
      control={
        <Checkbox checked={deriveTax} onChange={(_event, checked) => wizard.change({ deriveTax: checked })} />
      }
      slotProps={{ typography: { sx: { py: 0.5 } } }}
    />
  );
}

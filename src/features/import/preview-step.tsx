import Alert from '@mui/material/Alert';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { useWording } from '@/crud/use-wording';
import { FileHeading } from './file-heading';
import { PreviewRows } from './preview-rows';
import { ReportFigures } from './report-figures';
import { RowProblems } from './row-problems';
import { StepFooter } from './step-footer';
import type { StepProps } from './use-import-wizard';

export function PreviewStep({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const [skipErrors, setSkipErrors] = useState(false);
  const { imported, rejected, refusal, newVehicles } = report;
  const isPossible = imported > 0 && refusal === null;

  return (
    <Stack spacing={3.5}>
      <FileHeading wizard={wizard} report={report} />
      <Stack spacing={1.5}>
        <ReportFigures report={report} />
        {refusal && <Alert severity="error">{wording.problem(refusal)}</Alert>}
        {!refusal && imported + rejected === 0 && (
          <Alert severity="info">{t('importing.preview.nothingNew')}</Alert>
        )}
        {newVehicles.length > 0 && (
          <Alert severity={wizard.options.createVehicles ? 'info' : 'warning'}>
            {t(
              wizard.options.createVehicles ? 'importing.vehicles.willCreate' : 'importing.vehicles.missing',
              { count: newVehicles.length },
            )}
          </Alert>
        )}
      </Stack>
      <RowProblems wizard={wizard} report={report} />
      {report.preview.length > 0 && <PreviewRows resource={wizard.resource} rows={report.preview} />}
      <StepFooter wizard={wizard}>
        {isPossible && rejected > 0 && (
          <FormControlLabel
            label={t('importing.preview.skip', { count: rejected })}
            control={<Checkbox checked={skipErrors} onChange={(_event, checked) => setSkipErrors(checked)} />}
            sx={{ width: '100%', mr: 0, mt: -1 }}
          />
        )}
        <ActionButton action="back" onClick={() => wizard.goTo('columns')} sx={{ mr: 'auto' }} />
        <ActionButton
          action="done"
          disabled={!isPossible || (rejected > 0 && !skipErrors)}
          onClick={() => wizard.runImport(skipErrors)}
        >
          {t('importing.preview.run', { count: imported })}
        </ActionButton>
      </StepFooter>
    </Stack>
  );
}

import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { useWording } from '@/crud/use-wording';
import { ColumnMapping } from './column-mapping';
import { FileHeading } from './file-heading';
import { Questions } from './questions';
import { ReadingChoices } from './reading-choices';
import { StepFooter } from './step-footer';
import type { StepProps } from './use-import-wizard';
import { VehicleChoices } from './vehicle-choices';

/** What was detected in the file, and the means to change any of it. */
export function ColumnsStep({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const { questions, refusal, fields, imported, duplicates, rejected } = report;
  const isUnread = questions.length > 0 || (refusal !== null && imported + duplicates + rejected === 0);
  const isAsked = questions.some(({ code }) => code === refusal?.code);

  return (
    <Stack spacing={3.5}>
      <FileHeading wizard={wizard} report={report} />
      {isUnread && refusal && !isAsked && <Alert severity="warning">{wording.problem(refusal)}</Alert>}
      <Questions wizard={wizard} report={report} />
      {fields.some(({ name }) => name === 'vehicleId') && <VehicleChoices wizard={wizard} report={report} />}
      <ReadingChoices wizard={wizard} report={report} />
      <ColumnMapping wizard={wizard} report={report} />
      <StepFooter wizard={wizard}>
        <ActionButton action="back" onClick={wizard.restart} sx={{ mr: 'auto' }} />
        {wizard.isStale ? (
          <ActionButton action="refresh" onClick={() => wizard.change({})}>
            {t('common.retry')}
          </ActionButton>
        ) : (
          <ActionButton action="next" disabled={isUnread} onClick={() => wizard.goTo('preview')} />
        )}
      </StepFooter>
    </Stack>
  );
}

import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { useHasUnsavedChanges } from '@/components/unsaved-changes-guard';
import { routeOf } from '@/schema/resource';
import { FileHeading } from './file-heading';
import { PasswordLinks } from './password-links';
import { ReportFigures } from './report-figures';
import { RowProblems } from './row-problems';
import { StepFooter } from './step-footer';
import type { StepProps } from './use-import-wizard';

export function ResultStep({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const hasUntakenLinks = useHasUnsavedChanges();
  return (
    <Stack spacing={3.5}>
      <FileHeading wizard={wizard} report={report} />
      <Stack spacing={1.5}>
        <Alert severity="success">{t('importing.result.done', { count: report.imported })}</Alert>
        <ReportFigures report={report} isDone />
      </Stack>
      {report.passwordLinks.length > 0 && <PasswordLinks links={report.passwordLinks} />}
      <RowProblems wizard={wizard} report={report} />
      <StepFooter wizard={wizard}>
        {!hasUntakenLinks && (
          <Button variant="outlined" onClick={wizard.restart}>
            {t('importing.result.another')}
          </Button>
        )}
        <ActionButton action="next" to={routeOf(wizard.resource)}>
          {t('importing.result.see')}
        </ActionButton>
      </StepFooter>
    </Stack>
  );
}

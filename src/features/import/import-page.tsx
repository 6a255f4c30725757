import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Step from '@mui/material/Step';
import StepLabel from '@mui/material/StepLabel';
import Stepper from '@mui/material/Stepper';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router';
import { PageHeader } from '@/components/page-header';
import { useViewer } from '@/hooks/business-context';
import { resources } from '@/resources/registry';
import { canImport } from '@/schema/sheet-rights';
import { routeOf, type Resource } from '@/schema/resource';
import { ColumnsStep } from './columns-step';
import { FileStep, type ResourceChoice } from './file-step';
import { PastImports } from './past-imports';
import { PreviewStep } from './preview-step';
import { ResultStep } from './result-step';
import { STEPS, useImportWizard } from './use-import-wizard';

function Wizard({ resource, ...choice }: ResourceChoice & { resource: Resource }): ReactElement {
  const { t } = useTranslation();
  const wizard = useImportWizard(resource);
  const { step, report } = wizard;

  return (
    <Stack spacing={2}>
      <Paper
        variant="outlined"
        sx={{ px: { xs: 2, sm: 4 }, pt: { xs: 2, sm: 4 }, pb: step === 'file' ? 3 : 1 }}
      >
        <Stepper activeStep={STEPS.indexOf(step)} alternativeLabel sx={{ mb: 4, mx: { xs: -1.5, sm: 0 } }}>
          {STEPS.map((name) => (
            <Step key={name} aria-current={name === step ? 'step' : undefined} sx={{ px: 0.5 }}>
              <StepLabel>{t(`importing.steps.${name}`)}</StepLabel>
            </Step>
          ))}
        </Stepper>
        {step === 'file' && <FileStep wizard={wizard} {...choice} />}
        {report && step === 'columns' && <ColumnsStep wizard={wizard} report={report} />}
        {report && step === 'preview' && <PreviewStep wizard={wizard} report={report} />}
        {report && step === 'result' && <ResultStep wizard={wizard} report={report} />}
      </Paper>
      {(step === 'file' || step === 'result') && (
        <PastImports key={step} onUndone={(id) => id === report?.id && wizard.restart()} />
      )}
    </Stack>
  );
}

export function ImportPage(): ReactElement {
  const { t } = useTranslation();
  const viewer = useViewer();
  const [parameters, setParameters] = useSearchParams();
  // The router takes a moment to change the URL, and a file dropped meanwhile must go to the new choice.
  const [chosen, setChosen] = useState(parameters.get('resource'));
  const offered = resources.filter((resource) => canImport(resource, viewer));
  const resource = offered.find(({ name }) => name === chosen) ?? offered[0];
  if (!resource) return <Navigate to="/" replace />;

  function choose(name: string): void {
    setChosen(name);
    setParameters({ resource: name }, { replace: true });
  }

  return (
    <Box sx={{ maxWidth: 1080, mx: 'auto' }}>
      <PageHeader title={t('importing.title')} subtitle={t('importing.subtitle')} back={routeOf(resource)} />
      <Wizard resource={resource} offered={offered} onChoose={choose} />
    </Box>
  );
}

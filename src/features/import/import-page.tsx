import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Step from '@mui/material/Step';
import StepLabel from '@mui/material/StepLabel';
import Stepper from '@mui/material/Stepper';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router';
import { handedFiles, STATEMENTS_ROUTE } from '@/client/statements';
import { ActionButton } from '@/components/action-button';
import { PageHeader } from '@/components/page-header';
import { useHasUnsavedChanges } from '@/components/unsaved-changes-guard';
import { RowPicker } from '@/crud/inputs/row-picker';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { may } from '@/providers/access-control-provider';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { resources } from '@/resources/registry';
import { vehicles } from '@/resources/vehicles';
import { routeOf, type Resource } from '@/schema/resource';
import { ColumnMapping } from './column-mapping';
import { Notices } from './file-checks';
import { FileHeading } from './file-heading';
import { FileStep, type ResourceChoice } from './file-step';
import { LeftOut } from './left-out';
import { StatementOffer, TaxOffer } from './offers';
import { PasswordLinks } from './password-links';
import { PastImports } from './past-imports';
import { PreviewStep } from './preview-step';
import { ReadingChoices, useChoiceLabel } from './reading-choices';
import { ReportFigures } from './report-figures';
import { RowProblems } from './row-problems';
import { Section } from './section';
import { SheetChoices } from './sheet-choices';
import { StepFooter } from './step-footer';
import { UpdateChoice } from './updates';
import { hasColumns, STEPS, useImportWizard, type StepProps } from './use-import-wizard';

const NAMED_VEHICLES = 8;
const CREATE_VEHICLES: string[] = [fuelLogs.name, charges.name];

function VehicleChoices({ wizard, report: { newVehicles } }: StepProps): ReactElement {
  const { t } = useTranslation();
  const { vehicleId, createVehicles = false } = wizard.options;
  const canCreate = CREATE_VEHICLES.includes(wizard.resource.name) && !vehicleId && newVehicles.length > 0;
  const names =
    newVehicles.slice(0, NAMED_VEHICLES).join(', ') + (newVehicles.length > NAMED_VEHICLES ? '…' : '');

  return (
    <Section title={t('resources.vehicles.many')} intro={t('importing.vehicles.intro')}>
      {canCreate && (
        <div>
          <FormControlLabel
            label={t('importing.vehicles.create', { count: newVehicles.length })}
            control={
              <Checkbox
                checked={createVehicles}
                onChange={(_event, checked) => wizard.change({ createVehicles: checked })}
              />
            }
          />
          <Typography variant="body2" color="text.secondary" sx={{ pl: 4, overflowWrap: 'anywhere' }}>
            {t('importing.vehicles.created', { count: newVehicles.length, names })}
          </Typography>
        </div>
      )}
      <Box sx={{ maxWidth: { sm: 360 } }}>
        <RowPicker
          dense
          target={vehicles.name}
          ids={vehicleId ? [vehicleId] : []}
          onChange={([id]) => wizard.change({ vehicleId: id, createVehicles: undefined })}
          presentation={{ label: t('importing.vehicles.single') }}
        />
      </Box>
    </Section>
  );
}

/** What the file leaves open. No answer is preselected: a guess here would be a silent misread. */
function Questions({ wizard, report }: StepProps): ReactElement | null {
  const wording = useWording(wizard.resource);
  const labelOf = useChoiceLabel();
  if (report.questions.length === 0) return null;

  return (
    <Stack spacing={1.5}>
      {report.questions.map((question) => (
        <Alert key={question.option} severity="warning">
          {wording.problem(question)}
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
            {question.choices.map((choice) => (
              <Button
                key={String(choice)}
                size="small"
                variant={wizard.options[question.option] === choice ? 'contained' : 'outlined'}
                onClick={() => wizard.change({ [question.option]: choice })}
              >
                {labelOf(question.option, choice)}
              </Button>
            ))}
          </Box>
        </Alert>
      ))}
    </Stack>
  );
}

/** What was detected in the file, and the means to change any of it. */
function ColumnsStep({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const { questions, refusal, fields, imported, updated, duplicates, rejected } = report;
  const isUnread =
    questions.length > 0 || (refusal !== null && imported + updated + duplicates + rejected === 0);
  const isAsked = questions.some(({ code }) => code === refusal?.code);

  return (
    <Stack spacing={3.5}>
      <FileHeading wizard={wizard} report={report} />
      {isUnread && refusal && !isAsked && <Alert severity="warning">{wording.problem(refusal)}</Alert>}
      <Questions wizard={wizard} report={report} />
      <Stack spacing={1.5} sx={{ '&:empty': { display: 'none' } }}>
        <Notices wizard={wizard} report={report} />
      </Stack>
      <UpdateChoice wizard={wizard} report={report} />
      <SheetChoices wizard={wizard} report={report} />
      {!wizard.options.update && fields.some(({ name }) => name === 'vehicleId') && (
        <VehicleChoices wizard={wizard} report={report} />
      )}
      <ReadingChoices wizard={wizard} report={report} />
      <TaxOffer wizard={wizard} report={report} />
      {hasColumns(report) && <ColumnMapping wizard={wizard} report={report} />}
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

function ResultStep({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const hasUntakenLinks = useHasUnsavedChanges();
  const bill = report.charges && `${STATEMENTS_ROUTE}?importId=${report.id}`;
  // Whoever adds a bill came to learn whether it can be paid. Only rows to mend are worth a stop on the way.
  if (bill && report.rejected === 0) return <Navigate to={bill} replace />;
  return (
    <Stack spacing={3.5}>
      <FileHeading wizard={wizard} report={report} />
      <Stack spacing={1.5}>
        <Alert severity="success">
          {report.updated > 0 && <div>{t('crud.outcomes.updated', { count: report.updated })}</div>}
          {(report.imported > 0 || report.updated === 0) &&
            t('importing.result.done', { count: report.imported })}
        </Alert>
        <ReportFigures report={report} isDone />
      </Stack>
      {report.passwordLinks.length > 0 && <PasswordLinks links={report.passwordLinks} />}
      <RowProblems wizard={wizard} report={report} />
      <LeftOut wizard={wizard} report={report} />
      <StepFooter wizard={wizard}>
        {!hasUntakenLinks && (
          <Button variant="outlined" onClick={wizard.restart}>
            {t('importing.result.another')}
          </Button>
        )}
        <ActionButton action="next" to={bill ?? routeOf(wizard.resource)}>
          {t(bill ? 'statements.home.open' : 'importing.result.see')}
        </ActionButton>
      </StepFooter>
    </Stack>
  );
}

function Wizard({ resource, ...choice }: ResourceChoice & { resource: Resource }): ReactElement {
  const { t } = useTranslation();
  const wizard = useImportWizard(resource);
  const { step, report } = wizard;
  const takeHanded = useEffectEvent(() => {
    const files = handedFiles.get();
    handedFiles.set(undefined);
    if (files) wizard.choose(files);
  });
  useEffect(() => takeHanded(), [resource]);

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
        {report && step !== 'result' && (
          <StatementOffer wizard={wizard} report={report} onChoose={choice.onChoose} />
        )}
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
  const offered = resources.filter((resource) => may(viewer, resource, 'import'));
  const resource = offered.find(({ name }) => name === chosen) ?? offered[0];
  if (!resource) return <Navigate to="/" replace />;

  function choose(name: string): void {
    setChosen(name);
    setParameters({ resource: name }, { replace: true });
  }

  return (
    <Box sx={{ maxWidth: 1080, mx: 'auto' }}>
      <PageHeader
        title={t('importing.title')}
        subtitle={t('importing.subtitle')}
        back={resource.name === charges.name ? STATEMENTS_ROUTE : routeOf(resource)}
      />
      <Wizard resource={resource} offered={offered} onChoose={choose} />
    </Box>
  );
}

import Alert from '@mui/material/Alert';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { StatusChip } from '@/components/status-chip';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { isBlank, KindValue } from '@/crud/values/kind-value';
import type { PreviewRow } from '@/domain/import/contract';
import { useFormat } from '@/hooks/use-format';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { Notices, StatedTotals } from './file-checks';
import { FileHeading } from './file-heading';
import { LeftOut } from './left-out';
import { PlainTable, type PlainColumn } from './plain-table';
import { ReportFigures } from './report-figures';
import { RowProblems, useSourceColumn } from './row-problems';
import { Section } from './section';
import { StepFooter } from './step-footer';
import { ChangedRows } from './updates';
import { hasColumns, type StepProps } from './use-import-wizard';

const TONES = { new: 'success', duplicate: 'default', error: 'error' } as const;
/** A card is as tall as several rows. */
const PHONE_ROWS = 5;

function cellOf(resource: Resource, [name, { kind }]: NamedField, values: PreviewRow['values']): ReactNode {
  const value = values[name];
  if (isBlank(value)) return null;
  if (kind === 'reference' || kind === 'links') return [value].flat().join(', ');
  return <KindValue resource={resource} name={name} value={value} row={values} labels={{}} brief />;
}

/** The first rows as they would be stored. */
function PreviewRows({ resource, rows }: { resource: Resource; rows: PreviewRow[] }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const shown = useIsPhone() ? rows.slice(0, PHONE_ROWS) : rows;
  const source = useSourceColumn(rows);
  const format = useFormat();
  const number: PlainColumn<PreviewRow> = {
    label: t('importing.preview.row'),
    isFigure: true,
    render: ({ row }) => row,
  };
  const filled = Object.entries(useCustomFields(resource, { archived: true }).fields)
    .filter(([name]) => name !== 'dateOnly' && rows.some(({ values }) => !isBlank(values[name])))
    .map(([name, field]): PlainColumn<PreviewRow> => ({
      label: wording.field(name),
      isFigure: field.kind === 'quantity' || field.kind === 'integer',
      render: ({ values }) =>
        name === 'occurredAt' && values.dateOnly
          ? format.date(values[name] as string)
          : cellOf(resource, [name, field], values),
    }));

  return (
    <Section title={t('importing.preview.title')} intro={t('importing.preview.intro')}>
      <PlainTable
        label={t('importing.preview.title')}
        rows={shown}
        columns={[
          // An invoice's line is known by its document's number, and its file's name would push the money out of view.
          ...(rows[0]?.file ? [] : [...source, number]),
          {
            label: t('importing.preview.outcome'),
            render: ({ outcome }) => (
              <StatusChip label={t(`importing.outcomes.${outcome}`)} tone={TONES[outcome]} />
            ),
          },
          ...filled,
        ]}
      />
    </Section>
  );
}

export function PreviewStep({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const reasonLabel = wording.field('reason');
  const [skipErrors, setSkipErrors] = useState(false);
  const [reason, setReason] = useState('');
  const { imported, updated, rejected, newVehicles } = report;
  const needsReason = report.refusal?.code === 'required' && report.refusal.field === 'reason';
  const refusal = needsReason ? null : report.refusal;
  const isPossible = imported + updated > 0 && refusal === null;
  // An update that adds nothing has only its errors there, and they are listed above.
  const hasRowsToShow = report.preview.length > 0 && (imported > 0 || !wizard.options.update);
  const changing =
    imported > 0
      ? t('editing.update.run', { updated, imported })
      : t('editing.change.run', { count: updated });

  return (
    <Stack spacing={3.5}>
      <FileHeading wizard={wizard} report={report} />
      <Stack spacing={1.5}>
        <ReportFigures report={report} />
        {refusal && <Alert severity="error">{wording.problem(refusal)}</Alert>}
        <Notices wizard={wizard} report={report} />
        {!refusal && imported + updated + rejected === 0 && (
          <Alert severity="info">{t('importing.preview.nothingNew')}</Alert>
        )}
        {report.charges && report.charges.waiting > 0 && (
          <Alert severity="info">{t('statements.preview.waiting', { count: report.charges.waiting })}</Alert>
        )}
        {!report.charges && newVehicles.length > 0 && (
          <Alert severity={wizard.options.createVehicles ? 'info' : 'warning'}>
            {t(
              wizard.options.createVehicles ? 'importing.vehicles.willCreate' : 'importing.vehicles.missing',
              { count: newVehicles.length },
            )}
          </Alert>
        )}
      </Stack>
      <StatedTotals wizard={wizard} report={report} />
      <RowProblems wizard={wizard} report={report} />
      <ChangedRows wizard={wizard} report={report} />
      <LeftOut wizard={wizard} report={report} />
      {hasRowsToShow && <PreviewRows resource={wizard.resource} rows={report.preview} />}
      <StepFooter wizard={wizard}>
        {needsReason && (
          <TextField
            required
            size="small"
            label={reasonLabel}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
            sx={{ mb: 1 }}
          />
        )}
        {isPossible && rejected > 0 && (
          <FormControlLabel
            label={t(hasColumns(report) ? 'importing.preview.skip' : 'importing.invoices.skip', {
              count: rejected,
            })}
            control={<Checkbox checked={skipErrors} onChange={(_event, checked) => setSkipErrors(checked)} />}
            sx={{ width: '100%', mr: 0, mt: -1 }}
          />
        )}
        <ActionButton
          action="back"
          onClick={hasColumns(report) ? () => wizard.goTo('columns') : wizard.restart}
          sx={{ mr: 'auto' }}
        />
        <ActionButton
          action="done"
          disabled={!isPossible || (rejected > 0 && !skipErrors) || (needsReason && !reason.trim())}
          onClick={() => wizard.runImport(skipErrors, reason.trim() || undefined)}
        >
          {updated > 0 ? changing : t('importing.preview.run', { count: imported })}
        </ActionButton>
      </StepFooter>
    </Stack>
  );
}

import Alert from '@mui/material/Alert';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import { useWording } from '@/crud/use-wording';
import type { StatedTotal } from '@/domain/import/contract';
import { useFormat } from '@/hooks/use-format';
import { PlainTable } from './plain-table';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

/** What does not stop the import, and may still mean that the file is misread. */
export function Notices({ wizard, report: { notices, statedTotals, columns } }: StepProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const isFromSheets =
    !wizard.options.vehicleId && columns.some(({ source, field }) => source === 'sheet' && field);
  return (
    <>
      {notices.map((notice, position) => (
        <Alert key={position} severity="warning">
          {wording.problem(notice)}
        </Alert>
      ))}
      {statedTotals.some(({ agrees }) => !agrees) && (
        <Alert severity="warning">{t('importing.stated.warning')}</Alert>
      )}
      {columns.some(({ source, field }) => field && (source === 'month' || source === 'year')) && (
        <Alert severity="info">{t('importing.sheets.areMonths')}</Alert>
      )}
      {isFromSheets && <Alert severity="info">{t('importing.sheets.areVehicles')}</Alert>}
    </>
  );
}

/** The file's own totals, beside what its rows add up to as they were read. */
export function StatedTotals({ wizard: { resource }, report }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const format = useFormat();
  if (report.statedTotals.length === 0) return null;
  const figure = ({ field: name }: StatedTotal, value: number): string => {
    const field = resource.fields[name];
    return field?.kind === 'quantity' ? format.quantity(value, field.dimension) : format.number(value);
  };

  return (
    <Section title={t('importing.stated.title')} intro={t('importing.stated.intro')}>
      <PlainTable
        label={t('importing.stated.title')}
        rows={report.statedTotals}
        columns={[
          { label: t('importing.errors.column'), render: ({ field }) => wording.field(field) },
          {
            label: t('importing.stated.stated'),
            isFigure: true,
            render: (total) => figure(total, total.stated),
          },
          {
            label: t('importing.stated.summed'),
            isFigure: true,
            render: (total) => figure(total, total.summed),
          },
          {
            label: t('importing.preview.outcome'),
            render: (total) =>
              total.agrees ? (
                <StatusChip tone="success" label={t('importing.stated.agrees')} />
              ) : (
                <StatusChip
                  tone="warning"
                  label={t('importing.stated.differs', {
                    difference: figure(total, Math.abs(total.stated - total.summed)),
                  })}
                />
              ),
          },
        ]}
      />
    </Section>
  );
}

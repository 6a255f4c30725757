import Alert from '@mui/material/Alert';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fullTitle } from '@/crud/editing/full-title';
import { RowChanges } from '@/crud/editing/row-changes';
import { useWording } from '@/crud/use-wording';
import { useMay } from '@/hooks/use-may';
import { PlainTable } from './plain-table';
import { Section } from './section';
import { hasColumns, hasIds, type StepProps } from './use-import-wizard';

/** An edited export that is imported without it would add each edited row a second time, so there it stands out. */
export function UpdateChoice({ wizard, report }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  const { update = false } = wizard.options;
  if (!useMay(wizard.resource, 'edit') || !hasColumns(report)) return null;
  return (
    <div>
      {!update && hasIds(report) && (
        <Alert severity="warning" sx={{ mb: 1 }}>
          {t('editing.update.offer')}
        </Alert>
      )}
      <FormControlLabel
        label={t('editing.update.option')}
        control={
          <Checkbox
            checked={update}
            // The two ways of importing have other fields to map columns to.
            onChange={(_event, checked) =>
              wizard.change({ update: checked, columns: undefined, vehicleId: undefined })
            }
          />
        }
      />
      {update && (
        <Typography variant="body2" color="text.secondary" sx={{ pl: 4 }}>
          {t('editing.update.hint')}
        </Typography>
      )}
    </div>
  );
}

/** Old against new, for each stored row that the file changes. */
export function ChangedRows({ wizard: { resource }, report }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { changes, updated } = report;
  if (changes.length === 0) return null;
  const first =
    changes.length < updated ? t('editing.update.first', { shown: changes.length, total: updated }) : '';
  return (
    <Section title={t('editing.update.title')} intro={`${t('editing.update.intro')} ${first}`}>
      <PlainTable
        label={t('editing.update.title')}
        rows={changes}
        columns={[
          { label: t('importing.preview.row'), isFigure: true, render: ({ row }) => row },
          { label: wording.phrase('one'), render: (change) => <strong>{fullTitle(wording, change)}</strong> },
          {
            label: t('editing.update.title'),
            isControl: true,
            render: (change) => <RowChanges resource={resource} change={change} />,
          },
        ]}
      />
    </Section>
  );
}

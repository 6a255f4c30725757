import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import Select from '@mui/material/Select';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import type { ColumnChoices, FileColumn } from '@/domain/import/contract';
import { PlainTable } from './plain-table';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

/** The field that a column is read into: the user's choice at once, while the report is still of the one before. */
function fieldOf(column: FileColumn, choices: ColumnChoices = {}): string | null {
  const chosen = Object.keys(choices).find((field) => choices[field] === column.index);
  return chosen ?? (column.field !== null && column.field in choices ? null : column.field);
}

/** The choices once a column is given to a field, or to none. The field that it had is left without one. */
function assignColumn(column: FileColumn, field: string | null, choices: ColumnChoices = {}): ColumnChoices {
  const previous = fieldOf(column, choices);
  return { ...choices, ...(previous && { [previous]: null }), ...(field && { [field]: column.index }) };
}

export function useColumnName(): (column: FileColumn) => string {
  const { t } = useTranslation();
  return ({ header, index, source }) =>
    source
      ? t(`importing.columns.sources.${source}`)
      : header || t('importing.columns.unnamed', { number: index + 1 });
}

/** Past this many columns, those that are not read start folded away. */
const FEW_COLUMNS = 12;

export function ColumnMapping({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const { columns, fields, layout } = report;
  const choices = wizard.options.columns;
  const [folded, setFolded] = useState(() =>
    columns.length > FEW_COLUMNS && layout.id !== 'other'
      ? columns.filter(({ field }) => !field).map(({ index }) => index)
      : [],
  );
  const nameOf = useColumnName();

  function fieldSelect(column: FileColumn): ReactElement {
    const field = fieldOf(column, choices) ?? '';
    return (
      <Select
        size="small"
        fullWidth
        displayEmpty
        value={field}
        onChange={({ target }) =>
          wizard.change({ columns: assignColumn(column, target.value || null, choices) })
        }
        inputProps={{ 'aria-label': t('importing.columns.fieldOf', { column: nameOf(column) }) }}
        sx={{ minWidth: 220, color: field ? 'text.primary' : 'text.secondary' }}
      >
        <MenuItem value="">{t('importing.columns.ignore')}</MenuItem>
        {fields.map(({ name, required }) => (
          <MenuItem key={name} value={name}>
            {wording.field(name) + (required ? ' *' : '')}
          </MenuItem>
        ))}
      </Select>
    );
  }

  return (
    <Section title={t('importing.steps.columns')} intro={t('importing.columns.intro')}>
      <PlainTable
        label={t('importing.steps.columns')}
        rows={columns.filter(({ index, field }) => field !== null || !folded.includes(index))}
        columns={[
          { label: t('importing.columns.column'), render: (column) => <strong>{nameOf(column)}</strong> },
          {
            label: t('importing.columns.samples'),
            wraps: true,
            render: ({ samples }) => <Box sx={{ color: 'text.secondary' }}>{samples.join(' · ')}</Box>,
          },
          { label: t('importing.columns.field'), isControl: true, render: fieldSelect },
        ]}
      />
      {folded.length > 0 && (
        <Button onClick={() => setFolded([])} sx={{ alignSelf: 'flex-start' }}>
          {t('importing.columns.showIgnored', { count: folded.length })}
        </Button>
      )}
    </Section>
  );
}

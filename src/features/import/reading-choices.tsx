import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCustomFields } from '@/crud/use-custom-fields';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  FILE_VOLUME_UNITS,
  ENCODINGS,
  type ImportQuestion,
  type ReadingOptions,
} from '@/domain/import/contract';
import { DISTANCE_UNITS } from '@/domain/units';
import { useTranslate } from '@/hooks/use-translate';
import type { Field } from '@/schema/field-types';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

// A dot in a message key would be read as a path separator.
const MARKS: Record<string, string> = { '.': 'point', ',': 'comma' };

/** The words for a value of a reading option. */
export function useChoiceLabel(): (
  option: ImportQuestion['option'] | 'encoding',
  choice: string | boolean,
) => string {
  const translate = useTranslate();
  return (option, choice) =>
    translate([
      `importing.choices.${option}.${MARKS[String(choice)] ?? choice}`,
      `options.${option}.${choice}`,
    ]);
}

interface Reading {
  option: keyof ReadingOptions | 'encoding';
  choices: readonly string[];
  bearsOn: (field: Field) => boolean;
}

const READINGS: Reading[] = [
  { option: 'dateOrder', choices: DATE_ORDERS, bearsOn: ({ kind }) => kind === 'date' || kind === 'instant' },
  { option: 'decimal', choices: DECIMAL_MARKS, bearsOn: ({ kind }) => kind === 'quantity' },
  {
    option: 'distanceUnit',
    choices: DISTANCE_UNITS,
    bearsOn: (field) => field.kind === 'quantity' && field.dimension === 'distance',
  },
  {
    option: 'volumeUnit',
    choices: FILE_VOLUME_UNITS,
    bearsOn: (field) => field.kind === 'quantity' && field.dimension === 'volume',
  },
];

export function ReadingChoices({ wizard, report }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  const labelOf = useChoiceLabel();
  const { fields } = useCustomFields(wizard.resource, { archived: true });
  const readings = [
    ...READINGS.filter(({ bearsOn }) => Object.values(fields).some(bearsOn)),
    ...(report.reading.encoding ? [{ option: 'encoding' as const, choices: ENCODINGS }] : []),
  ];
  if (readings.length === 0) return null;

  return (
    <Section title={t('importing.reading.title')} intro={t('importing.reading.intro')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(175px, 1fr))', gap: 2 }}>
        {readings.map(({ option, choices }) => {
          const isAsked = report.questions.some((question) => question.option === option);
          const shown = (value: unknown): string =>
            value
              ? labelOf(option, String(value))
              : t(isAsked ? 'importing.reading.unanswered' : 'importing.reading.automatic');
          return (
            <TextField
              key={option}
              select
              size="small"
              label={t(`importing.reading.${option}`)}
              value={wizard.options[option] ?? report.reading[option] ?? ''}
              error={isAsked && wizard.options[option] === undefined}
              onChange={({ target }) => wizard.change({ [option]: target.value || undefined })}
              slotProps={{ select: { displayEmpty: true, renderValue: shown }, inputLabel: { shrink: true } }}
            >
              <MenuItem value="">{t('importing.reading.automatic')}</MenuItem>
              {choices.map((choice) => (
                <MenuItem key={choice} value={choice}>
                  {labelOf(option, choice)}
                </MenuItem>
              ))}
            </TextField>
          );
        })}
      </Box>
    </Section>
  );
}

import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileColumn } from '@/domain/import/contract';
import { useColumnName } from './column-mapping';
import { ProblemTable } from './row-problems';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

interface Name {
  text: string;
  isSuspect?: boolean;
}

function Names({ reason, names }: { reason: string; names: Name[] }): ReactElement | null {
  if (names.length === 0) return null;
  return (
    <div>
      <Typography variant="body2" color="text.secondary">
        {reason}
      </Typography>
      <Box
        component="ul"
        aria-label={reason}
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, m: 0, mt: 0.75, p: 0 }}
      >
        {names.map(({ text, isSuspect }, position) => (
          <Chip
            key={position}
            component="li"
            size="small"
            label={text}
            color={isSuspect ? 'warning' : 'default'}
          />
        ))}
      </Box>
    </div>
  );
}

/** Every sheet, column and row of the file that is not read, with why. */
export function LeftOut({ wizard, report }: StepProps): ReactElement | null {
  const { t } = useTranslation();
  const nameOf = useColumnName();
  const sheets = report.sheets.filter(({ isRead }) => !isRead);
  const columns = report.columns.filter(
    ({ field, source, header, samples }) => !field && !source && (header || samples.length > 0),
  );
  if (sheets.length + columns.length + report.leftOut.length === 0) return null;

  const named = (column: FileColumn): Name => ({
    text: nameOf(column),
    isSuspect: report.notices.some(({ params }) => params?.column === column.header),
  });
  const canChange = wizard.step === 'preview' && sheets.length + columns.length > 0;

  return (
    <Section
      title={t('importing.leftOut.title')}
      action={
        canChange && (
          <Button variant="outlined" onClick={() => wizard.goTo('columns')}>
            {t('importing.leftOut.change')}
          </Button>
        )
      }
    >
      <Names
        reason={t('importing.sheets.title')}
        names={sheets.map(({ name, table }) => ({ text: `${name} · ${t(`importing.sheets.${table}`)}` }))}
      />
      <Names
        reason={t('importing.leftOut.unmatched')}
        names={columns.filter(({ samples }) => samples.length > 0).map(named)}
      />
      <Names
        reason={t('importing.leftOut.empty')}
        names={columns.filter(({ samples }) => samples.length === 0).map(named)}
      />
      {report.leftOut.length > 0 && (
        <Stack spacing={0.75}>
          <Typography variant="body2" color="text.secondary">
            {t('importing.warnings.rows')}
          </Typography>
          <ProblemTable wizard={wizard} report={report} kind="leftOut" />
        </Stack>
      )}
    </Section>
  );
}

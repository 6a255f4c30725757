import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import { REPORT_LIMITS, type RowProblem, type RowWarning } from '@/domain/import/contract';
import { PlainTable } from './plain-table';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

const FIRST_SHOWN = { errors: 10, warnings: 3 };
const ROWS_NAMED = 20;

function ProblemTable({ wizard, report, kind }: StepProps & { kind: 'errors' | 'warnings' }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const [showsAll, setShowsAll] = useState(false);
  const problems: (RowProblem & Partial<RowWarning>)[] = report[kind];
  const columnOf = ({ column }: RowProblem): string =>
    report.columns.some(({ header }) => header === column) ? column : wording.field(column);
  const rowsOf = ({ rows = [], rowCount = 0 }: Partial<RowWarning>): string => {
    const named = rows.slice(0, ROWS_NAMED).join(', ');
    const count = rowCount - ROWS_NAMED;
    return count > 0 ? t('importing.warnings.moreRows', { rows: named, count }) : named;
  };

  return (
    <>
      <PlainTable
        label={t(`importing.${kind}.title`)}
        rows={showsAll ? problems : problems.slice(0, FIRST_SHOWN[kind])}
        columns={[
          kind === 'errors'
            ? { label: t('importing.preview.row'), isFigure: true, render: ({ row }) => row }
            : { label: t('importing.warnings.rows'), wraps: true, render: rowsOf },
          { label: t('importing.errors.column'), render: columnOf },
          { label: t('importing.errors.value'), render: ({ value }) => value || null },
          { label: t('importing.errors.problem'), wraps: true, render: wording.problem },
        ]}
      />
      {!showsAll && problems.length > FIRST_SHOWN[kind] && (
        <Button onClick={() => setShowsAll(true)} sx={{ alignSelf: 'flex-start' }}>
          {t(
            problems.length < REPORT_LIMITS.errors
              ? 'importing.errors.showAll'
              : 'importing.errors.showFirst',
            { count: problems.length },
          )}
        </Button>
      )}
    </>
  );
}

/** Each error by its row and column, and the values that were left out of rows which go in all the same. */
export function RowProblems({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const download = (
    <Button
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      disabled={wizard.progress !== undefined}
      onClick={wizard.downloadRejected}
    >
      {t('importing.errors.download')}
    </Button>
  );
  return (
    <>
      {report.errors.length > 0 && (
        <Section title={t('importing.errors.title')} intro={t('importing.errors.intro')} action={download}>
          <ProblemTable wizard={wizard} report={report} kind="errors" />
        </Section>
      )}
      {report.warnings.length > 0 && (
        <Section title={t('importing.warnings.title')} intro={t('importing.warnings.intro')}>
          <ProblemTable wizard={wizard} report={report} kind="warnings" />
        </Section>
      )}
    </>
  );
}

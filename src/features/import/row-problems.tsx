import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import { REPORT_LIMITS, type RowProblem, type RowWarning } from '@/domain/import/contract';
import { PlainTable, type PlainColumn } from './plain-table';
import { Section } from './section';
import { hasColumns, type StepProps } from './use-import-wizard';

const FIRST_SHOWN = { errors: 10, warnings: 3, leftOut: 5 };
const RUNS_NAMED = 12;

/** Rows that follow one another, each run as its first and its last. */
function runsOf(rows: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (last && last[1] === row - 1) last[1] = row;
    else runs.push([row, row]);
  }
  return runs;
}

/** The column that says where rows are, for those that may be in several sheets or files. */
export function useSourceColumn<
  Row extends Partial<Pick<RowWarning, 'sheet' | 'file' | 'rows' | 'rowCount'>>,
>(rows: Row[]): PlainColumn<Row>[] {
  const { t } = useTranslation();
  // An access key is 49 digits long, and is what the SRI names its files by.
  const fileOf = ({ file = '', rows: own = [], rowCount = 0 }: Row): ReactElement => (
    <Box sx={{ overflowWrap: 'anywhere', minWidth: { sm: 180 } }}>
      {rowCount > own.length
        ? t('importing.warnings.moreRows', { rows: file, count: rowCount - own.length })
        : file}
    </Box>
  );
  if (rows.some(({ file }) => file)) return [{ label: t('fields.file'), wraps: true, render: fileOf }];
  return rows.some(({ sheet }) => sheet)
    ? [{ label: t('importing.sheets.one'), render: ({ sheet }) => sheet ?? null }]
    : [];
}

export function ProblemTable({
  wizard,
  report,
  kind,
}: StepProps & { kind: keyof typeof FIRST_SHOWN }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(wizard.resource);
  const [showsAll, setShowsAll] = useState(false);
  const problems: (RowProblem & Partial<RowWarning>)[] = report[kind];
  const source = useSourceColumn(problems);
  const columnOf = ({ column }: RowProblem): string | null =>
    column === ''
      ? null
      : report.columns.some(({ header }) => header === column)
        ? column
        : wording.field(column);
  const rowsOf = ({ rows = [], rowCount = 0 }: Partial<RowWarning>): string => {
    const runs = runsOf(rows).slice(0, RUNS_NAMED);
    const named = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
    const count = runs.reduce((left, [first, last]) => left - (last - first + 1), rowCount);
    return count > 0 ? t('importing.warnings.moreRows', { rows: named, count }) : named;
  };
  const namesColumns = kind !== 'leftOut' && problems.some(({ column }) => column);
  const place: PlainColumn<RowProblem>[] = [
    kind === 'errors'
      ? { label: t('importing.preview.row'), isFigure: true, render: ({ row }) => row }
      : { label: t('importing.warnings.rows'), wraps: true, width: '14%', render: rowsOf },
    ...(namesColumns ? [{ label: t('importing.errors.column'), render: columnOf }] : []),
    {
      label: t(kind === 'leftOut' ? 'importing.leftOut.text' : 'importing.errors.value'),
      render: ({ value }) => value || null,
    },
  ];

  return (
    <>
      <PlainTable
        label={t(`importing.${kind}.title`)}
        rows={showsAll ? problems : problems.slice(0, FIRST_SHOWN[kind])}
        columns={[
          ...source,
          // An invoice is taken or left whole, so its file says where a problem is.
          ...(hasColumns(report) ? place : []),
          {
            label: t(kind === 'leftOut' ? 'importing.leftOut.why' : 'importing.errors.problem'),
            wraps: true,
            render: wording.problem,
          },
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

/** Each error by its row and column, and what was changed or left out in rows which go in all the same. */
export function RowProblems({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const download = hasColumns(report) && (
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
        <Section
          title={t('importing.errors.title')}
          intro={t(hasColumns(report) ? 'importing.errors.intro' : 'importing.invoices.errors')}
          action={download}
        >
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

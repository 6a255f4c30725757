import { systemDecimalMark } from '@/crud/download/system-decimal-mark';
import { useDownload, type Download } from '@/crud/download/use-download';
import type { ReportFilter } from './use-report';

export const FILE_FORMATS = ['pdf', 'xlsx', 'csv'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export interface ReportFiles {
  download: Download;
  save: (format: FileFormat, filter: ReportFilter) => void;
}

export function useReportFiles(): ReportFiles {
  const download = useDownload();
  const { start } = download;

  function save(format: FileFormat, query: ReportFilter): void {
    const { vehicleId } = query;
    if (format === 'pdf')
      start('GET ./report/fuel/pdf', { query: { ...query, generationDate: new Date().toISOString() } });
    else if (format === 'csv')
      start('GET ./report/fuel/csv', { query: { ...query, decimal: systemDecimalMark() } });
    else if (vehicleId) start('GET ./report/fuel-excel-report/:vehicleId', { params: { vehicleId }, query });
    else start('GET ./report/fuel-excel-report', { query });
  }

  return { download, save };
}

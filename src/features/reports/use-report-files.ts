import { systemDecimalMark } from '@/crud/download/system-decimal-mark';
import { useDownload, type Download, type DownloadRequest } from '@/crud/download/use-download';
import { useBusinessUrl } from '@/hooks/business-context';
import type { ReportFilter } from './use-report';

export const FILE_FORMATS = ['pdf', 'xlsx', 'csv'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export interface ReportFiles {
  download: Download;
  save: (format: FileFormat, filter: ReportFilter) => void;
}

function requestFor(format: FileFormat, filter: ReportFilter): DownloadRequest {
  switch (format) {
    case 'pdf':
      return { url: 'report/fuel/pdf', query: { ...filter, generationDate: new Date().toISOString() } };
    case 'csv':
      return { url: 'report/fuel/csv', query: { ...filter, decimal: systemDecimalMark() } };
    case 'xlsx':
      return {
        url: `report/fuel-excel-report${filter.vehicleId ? `/${filter.vehicleId}` : ''}`,
        query: filter,
      };
  }
}

export function useReportFiles(): ReportFiles {
  const businessUrl = useBusinessUrl();
  const download = useDownload();
  return {
    download,
    save(format, filter) {
      const { url, query } = requestFor(format, filter);
      download.start({ url: businessUrl(url), query });
    },
  };
}

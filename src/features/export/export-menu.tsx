import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import ListSubheader from '@mui/material/ListSubheader';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { systemDecimalMark, useDownload } from '@/crud/download/use-download';
import type { ListProps } from '@/crud/extensions/extension';
import { toCrudSort } from '@/crud/list/list-query';
import { ToolbarButton } from '@/crud/toolbar-button';
import { SHEET_FORMATS } from '@/domain/downloads';
import { useMay } from '@/hooks/use-may';

/** Downloads the rows of a list's current filter, in its order, or an empty sheet to fill in. */
export function ExportMenu({ resource, query, filters }: ListProps): ReactElement | null {
  const { t } = useTranslation();
  const mayExport = useMay(resource, 'export');
  const mayImport = useMay(resource, 'import');
  const download = useDownload();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (!mayExport) return null;

  function save(name: 'rows' | 'template', format: (typeof SHEET_FORMATS)[number]): void {
    setAnchor(null);
    const request = { params: { resource: resource.name }, query: { format, decimal: systemDecimalMark() } };
    if (name === 'template') download.start('GET ./export/:resource/template', request);
    else download.start('GET ./export/:resource', request, { filters, sorters: [toCrudSort(query.sort)] });
  }

  const group = (name: 'rows' | 'template'): ReactElement[] => [
    <ListSubheader key={name} role="presentation" sx={{ lineHeight: 2.5 }}>
      {t(name === 'rows' && filters.length > 0 ? 'exporting.rows.filtered' : `exporting.${name}.title`)}
    </ListSubheader>,
    ...SHEET_FORMATS.map((format) => (
      <MenuItem key={name + format} onClick={() => save(name, format)}>
        {t(`exporting.${name}.${format}`)}
      </MenuItem>
    )),
  ];

  return (
    <>
      <ToolbarButton
        label={t('exporting.action')}
        icon={<FileDownloadOutlined />}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {group('rows')}
        {mayImport && group('template')}
      </Menu>
      <DownloadDialog download={download} />
    </>
  );
}

import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { systemDecimalMark, useDownload } from '@/crud/download/use-download';
import { SHEET_FORMATS } from '@/domain/downloads';
import { inMegabytes, LIMITS } from '@/domain/limits';
import { useTranslate } from '@/hooks/use-translate';
import type { Resource } from '@/schema/resource';
import { StepFooter } from './step-footer';
import type { ImportWizard } from './use-import-wizard';

/** Whether a file is being dragged. The whole window takes it, or a near miss would open it in place of the app. */
function useWindowDrop(onFile: (file: File) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') take(file);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}

function DropZone({ onFile }: { onFile: (file: File) => void }): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const isDragging = useWindowDrop(onFile);

  return (
    <Stack
      spacing={1.5}
      sx={{
        alignItems: 'center',
        textAlign: 'center',
        px: 2,
        py: { xs: 3, sm: 5 },
        borderRadius: 1.5,
        border: '2px dashed',
        borderColor: isDragging ? 'primary.main' : 'divider',
        bgcolor: isDragging ? 'action.selected' : 'background.default',
      }}
    >
      <UploadFileOutlined color="primary" sx={{ fontSize: 40 }} />
      <Typography variant="h2">{t('importing.file.drop')}</Typography>
      <Button variant="contained" onClick={() => input.current?.click()}>
        {t('importing.file.choose')}
      </Button>
      <Typography variant="body2" color="text.secondary">
        {t('importing.file.limits', { megabytes: inMegabytes(LIMITS.importBytes), rows: LIMITS.importRows })}
      </Typography>
      <input
        ref={input}
        hidden
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods"
        aria-label={t('fields.file')}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that the same file can be chosen again, once mended.
          target.value = '';
        }}
      />
    </Stack>
  );
}

function Templates({ resource }: { resource: Resource }): ReactElement {
  const { t } = useTranslation();
  const params = { resource: resource.name };
  const download = useDownload();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
      <Typography variant="body2" color="text.secondary">
        {t('importing.file.noFile')}
      </Typography>
      {SHEET_FORMATS.map((format) => (
        <Button
          key={format}
          size="small"
          startIcon={<FileDownloadOutlined />}
          onClick={() =>
            download.start('GET ./export/:resource/template', {
              params,
              query: { format, decimal: systemDecimalMark() },
            })
          }
        >
          {t(`exporting.template.${format}`)}
        </Button>
      ))}
      <DownloadDialog download={download} />
    </Box>
  );
}

export interface ResourceChoice {
  offered: Resource[];
  onChoose: (name: string) => void;
}

export function FileStep({
  wizard,
  offered,
  onChoose,
}: ResourceChoice & { wizard: ImportWizard }): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const { resource } = wizard;
  const hint = translate([`importing.hints.${resource.name}`, 'importing.hints.other']);

  return (
    <Stack spacing={2.5}>
      <TextField
        select
        label={t('importing.file.what')}
        value={resource.name}
        helperText={hint}
        onChange={({ target }) => {
          wizard.restart();
          onChoose(target.value);
        }}
        slotProps={{ input: { sx: { maxWidth: { sm: 360 } } } }}
      >
        {offered.map(({ name }) => (
          <MenuItem key={name} value={name}>
            {translate([`resources.${name}.many`])}
          </MenuItem>
        ))}
      </TextField>
      <DropZone onFile={wizard.choose} />
      <StepFooter wizard={wizard} />
      <Templates resource={resource} />
    </Stack>
  );
}

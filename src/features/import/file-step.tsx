import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BILL_FILES, SHEET_FILES } from '@/client/statements';
import { useWindowDrop } from '@/components/use-window-drop';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { systemDecimalMark, useDownload } from '@/crud/download/use-download';
import { SHEET_FORMATS } from '@/domain/downloads';
import { inMegabytes, LIMITS } from '@/domain/limits';
import { useTranslate } from '@/hooks/use-translate';
import { charges } from '@/resources/charges';
import type { Resource } from '@/schema/resource';
import { StepFooter } from './step-footer';
import type { ImportWizard } from './use-import-wizard';
import { usePastedRows } from './use-pasted-rows';

function DropZone({ wizard: { resource, choose } }: { wizard: ImportWizard }): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const takesInvoices = resource.name === charges.name;
  const isDragging = useWindowDrop((files) => choose(takesInvoices ? files : files.slice(0, 1)));
  usePastedRows((file) => choose([file]));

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
      <Typography variant="h2">{t(takesInvoices ? 'statements.drop' : 'importing.file.drop')}</Typography>
      <Button variant="contained" onClick={() => input.current?.click()}>
        {t('importing.file.choose')}
      </Button>
      <Typography variant="body2" color="text.secondary">
        {t('importing.file.limits', { megabytes: inMegabytes(LIMITS.importBytes), rows: LIMITS.importRows })}
      </Typography>
      <Typography variant="body2" color="text.secondary" sx={{ display: { xs: 'none', sm: 'block' } }}>
        {t('editing.paste.hint')}
      </Typography>
      <input
        ref={input}
        hidden
        type="file"
        multiple={takesInvoices}
        accept={takesInvoices ? BILL_FILES : SHEET_FILES}
        aria-label={t('fields.file')}
        onChange={({ target }) => {
          if (target.files?.length) choose([...target.files]);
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
  const hint =
    resource.name === charges.name
      ? t('statements.hint')
      : translate([`importing.hints.${resource.name}`, 'importing.hints.other']);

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
      <DropZone wizard={wizard} />
      <StepFooter wizard={wizard} />
      <Templates resource={resource} />
    </Stack>
  );
}

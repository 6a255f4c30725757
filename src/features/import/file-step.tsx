import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadDialog } from '@/crud/download/download-dialog';
import { systemDecimalMark } from '@/crud/download/system-decimal-mark';
import { useDownload } from '@/crud/download/use-download';
import { SHEET_FORMATS } from '@/domain/downloads';
import { useTranslate } from '@/hooks/use-translate';
import type { Resource } from '@/schema/resource';
import { DropZone } from './drop-zone';
import { StepFooter } from './step-footer';
import type { ImportWizard } from './use-import-wizard';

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

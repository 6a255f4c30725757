import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { inMegabytes, LIMITS } from '@/domain/limits';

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

export function DropZone({ onFile }: { onFile: (file: File) => void }): ReactElement {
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
        accept=".csv,.tsv,.txt,.xlsx"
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

import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import { useWording } from '@/crud/use-wording';
import type { ImportReport } from '@/domain/import/contract';
import { useTranslate } from '@/hooks/use-translate';
import type { Translate } from '@/schema/wording';
import type { StepProps } from './use-import-wizard';

function layoutName(translate: Translate, { id, name }: ImportReport['layout']): string {
  return name ?? translate([`importing.layouts.${id}`, 'importing.layouts.other']);
}

/** Opens each step that has a file. It takes the focus, since the button that led here is gone. */
export function FileHeading({ wizard, report }: StepProps): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const wording = useWording(wizard.resource);
  const { files = [] } = wizard;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    window.scrollTo({ top: 0 });
  }, []);

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Typography
        ref={heading}
        tabIndex={-1}
        variant="h2"
        sx={{ mr: 1, overflowWrap: 'anywhere', outline: 0 }}
      >
        {files.length > 1 ? t('statements.files', { count: files.length }) : files[0]?.name}
      </Typography>
      <StatusChip label={wording.phrase('many')} />
      <StatusChip
        tone="primary"
        label={t('importing.columns.layout', { name: layoutName(translate, report.layout) })}
      />
      {report.remembered && <StatusChip tone="success" label={t('importing.columns.remembered')} />}
    </Box>
  );
}

import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ZoomablePhoto } from '@/components/zoomable-photo';
import type { RowProps } from '@/crud/extensions/extension';
import { useAdditions } from '@/crud/extensions/use-additions';
import { isPhoto } from '@/crud/field-groups';
import { asText } from '@/crud/inputs/input-props';
import { Panel } from '@/crud/panel';
import { useWording } from '@/crud/use-wording';

export function PhotosPanel({ resource, row }: RowProps): ReactElement | null {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { shownElsewhere, photoMarks } = useAdditions(resource);
  const photos = Object.entries(resource.fields).filter(
    ([name, field]) => isPhoto(field) && row[name] && !shownElsewhere.includes(name),
  );
  if (photos.length === 0) return null;

  return (
    <Panel title={t('crud.photos')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 2 }}>
        {photos.map(([name]) => (
          <Box key={name} component="figure" sx={{ m: 0 }}>
            <ZoomablePhoto
              src={asText(row[name])}
              name={wording.field(name)}
              marks={photoMarks.flatMap((find) => find(row, name))}
            />
            <Typography component="figcaption" variant="body2" color="text.secondary" sx={{ mt: 0.5 }}>
              {wording.field(name)}
            </Typography>
          </Box>
        ))}
      </Box>
    </Panel>
  );
}

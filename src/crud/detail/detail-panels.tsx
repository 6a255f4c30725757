import Box from '@mui/material/Box';
import { Suspense, type ReactElement } from 'react';
import { Spinner } from '@/components/spinner';
import { PANEL_ORDER, type RowProps } from '@/crud/extensions/extension';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { FieldsPanel } from './fields-panel';
import { HistoryPanel } from './history-panel';
import { PhotosPanel } from './photos-panel';
import { RelatedPanel } from './related-panel';
import { relationsTo } from './relations';

// A panel that renders nothing leaves no gap. Two neighbours that are `half` share a line where both fit.
const LAYOUT = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  '& > *': { display: 'grid', gap: 2, minWidth: 0 },
  '& > :empty': { display: 'none' },
};

/** The engine's panels and those of extensions, in their order. They show together, so that none pushes another down. */
export function DetailPanels({ resource, row }: RowProps): ReactElement {
  const viewer = useViewer();
  const props = { resource, row };
  const hasHistory = useMay(resource, 'history', row);
  const panels = [
    { order: PANEL_ORDER.fields, key: 'fields', half: true, content: <FieldsPanel {...props} /> },
    { order: PANEL_ORDER.photos, key: 'photos', half: true, content: <PhotosPanel {...props} /> },
    ...relationsTo(resource, row, viewer).map((relation) => ({
      order: PANEL_ORDER.related,
      key: `${relation.source.name}.${relation.name}`,
      half: false,
      content: <RelatedPanel relation={relation} row={row} />,
    })),
    {
      order: PANEL_ORDER.history,
      key: 'history',
      half: false,
      content: hasHistory && <HistoryPanel {...props} />,
    },
    ...useAdditions(resource).panels.map(({ order, half, Panel }, index) => ({
      order,
      key: String(index),
      half,
      content: <Panel {...props} />,
    })),
  ].toSorted((one, other) => one.order - other.order);

  return (
    <Suspense fallback={<Spinner />}>
      <Box sx={LAYOUT}>
        {panels.map(({ key, half, content }) => (
          <Box key={key} sx={{ flex: half ? '1 1 max(400px, 40%)' : '1 1 100%' }}>
            {content}
          </Box>
        ))}
      </Box>
    </Suspense>
  );
}

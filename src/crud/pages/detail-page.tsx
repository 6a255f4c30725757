import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Suspense, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { DialogHost } from '@/crud/actions/dialog-host';
import { useRowActions } from '@/crud/actions/use-row-actions';
import { FieldsPanel } from '@/crud/detail/fields-panel';
import { HistoryPanel } from '@/crud/detail/history-panel';
import { PhotosPanel } from '@/crud/detail/photos-panel';
import { RelatedPanel } from '@/crud/detail/related-panel';
import { relationsTo } from '@/crud/detail/relations';
import { PANEL_ORDER, type RowProps } from '@/crud/extensions/extension';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { useWayBack } from '@/crud/list/use-way-back';
import { useWording } from '@/crud/use-wording';
import { Badges } from '@/crud/values/field-value';
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import type { Resource } from '@/schema/resource';
import { RowLoader } from './row-loader';

function RowButtons({ resource, row }: RowProps): ReactElement[] {
  const navigate = useNavigate();
  const back = useWayBack(resource);
  const actions = useRowActions({ resource, row }, () => void navigate(back, { replace: true }));
  return actions.map(({ label, Icon, danger, run }) => (
    <Button
      key={label}
      variant="outlined"
      color={danger ? 'error' : 'primary'}
      startIcon={<Icon />}
      onClick={run}
    >
      {label}
    </Button>
  ));
}

function DetailHeader({ resource, row }: RowProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const back = useWayBack(resource);
  const { headerActions } = useAdditions(resource);
  return (
    <DialogHost>
      <PageHeader
        title={wording.title(row)}
        back={back}
        subtitle={
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
            {wording.phrase('one')}
            <Badges resource={resource} row={row} />
          </Box>
        }
        actions={
          <>
            <Slot parts={headerActions} props={{ resource, row }} />
            <RowButtons resource={resource} row={row} />
          </>
        }
      />
      {row.archived && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t('errors.archived')}
        </Alert>
      )}
    </DialogHost>
  );
}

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

export function DetailPage({ resource }: { resource: Resource }): ReactElement {
  return (
    <RowLoader resource={resource}>
      {(row) => (
        <>
          <DetailHeader resource={resource} row={row} />
          <DetailPanels resource={resource} row={row} />
        </>
      )}
    </RowLoader>
  );
}

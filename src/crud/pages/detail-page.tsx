import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { PageHeader } from '@/components/page-header';
import { DialogHost } from '@/crud/actions/dialog-host';
import { useRowActions } from '@/crud/actions/use-row-actions';
import { DetailPanels } from '@/crud/detail/detail-panels';
import type { RowProps } from '@/crud/extensions/extension';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { useWayBack } from '@/crud/list/use-way-back';
import { ToolbarButton } from '@/crud/toolbar-button';
import { useWording } from '@/crud/use-wording';
import { Badges } from '@/crud/values/field-value';
import type { Resource } from '@/schema/resource';
import { RowLoader } from './row-loader';

function RowButtons({ resource, row }: RowProps): ReactElement[] {
  const navigate = useNavigate();
  const back = useWayBack(resource);
  const actions = useRowActions({ resource, row }, () => void navigate(back, { replace: true }));
  return actions.map(({ label, Icon, danger, run }) =>
    danger ? (
      <ToolbarButton key={label} label={label} icon={<Icon />} color="error" onClick={run} />
    ) : (
      <Button key={label} variant="outlined" startIcon={<Icon />} onClick={run}>
        {label}
      </Button>
    ),
  );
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

import Add from '@mui/icons-material/Add';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import { CreateButton } from '@refinedev/mui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { MessageView } from '@/components/message-view';
import { NamedIcon } from '@/components/named-icon';
import { useWording } from '@/crud/use-wording';
import { useMay } from '@/hooks/use-may';
import type { Resource } from '@/schema/resource';
import { countFilters, NO_FILTERS } from './list-query';
import type { ResourceListState } from './use-resource-list';

/** Refine knows the form's route, and hides the button from those who may not add. */
export function AddButton({ resource }: { resource: Resource }): ReactElement {
  return (
    <CreateButton resource={resource.name} startIcon={<Add />}>
      {useWording(resource).phrase('add')}
    </CreateButton>
  );
}

export function LoadingRows({ count = 6 }: { count?: number }): ReactElement {
  const { t } = useTranslation();
  return (
    <Box role="progressbar" aria-label={t('common.loading')} sx={{ px: 2, py: 1 }}>
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} height={44} />
      ))}
    </Box>
  );
}

export function LoadFailure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  const { t } = useTranslation();
  const retry = (
    <Button color="inherit" size="small" onClick={onRetry}>
      {t('common.retry')}
    </Button>
  );
  return (
    <Alert severity="error" action={retry} sx={{ m: 2 }}>
      {t('crud.list.failed', { reason: error.message })}
    </Alert>
  );
}

/** Says why a list has no rows, and what to do next. */
export function NoRows({ list }: { list: ResourceListState }): ReactElement {
  const { resource, query } = list;
  const { t } = useTranslation();
  const wording = useWording(resource);
  const canCreate = useMay(resource, 'create');
  const state = query.q || countFilters(query) > 0 ? 'noMatch' : query.archived ? 'noArchived' : 'empty';
  const empty = canCreate ? wording.phrase('empty') : t('crud.list.emptyReadOnly');

  return (
    <div role="status">
      <MessageView
        level="h2"
        icon={<NamedIcon name={resource.page.icon} fontSize="large" />}
        title={t(`crud.list.${state}Title`)}
        message={state === 'empty' ? empty : t(`crud.list.${state}`)}
      >
        {state === 'empty' && <AddButton resource={resource} />}
        {state === 'noMatch' && (
          <ActionButton action="clean" onClick={() => list.change(NO_FILTERS)}>
            {t('crud.list.clear')}
          </ActionButton>
        )}
      </MessageView>
    </div>
  );
}

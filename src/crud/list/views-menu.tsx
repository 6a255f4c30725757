import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import BookmarkBorder from '@mui/icons-material/BookmarkBorder';
import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import ListItemText from '@mui/material/ListItemText';
import ListSubheader from '@mui/material/ListSubheader';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Typography from '@mui/material/Typography';
import { useUpdate } from '@refinedev/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { ROLES } from '@/domain/roles';
import { useViewer } from '@/hooks/business-context';
import { VIEWS, type View } from '@/resources/registry';
import { VIEW } from './list-query';
import type { ListQueryState } from './use-list-query';
import type { ListView } from './use-list-view';
import { useViews, type OfferedView, type Views } from './use-views';
import { ViewDeleteDialog, ViewNameDialog } from './view-dialogs';
import { hasLeft, parametersOf, settingsOf, type ViewSettings } from './view-settings';

const GROUPS = ['own', 'shared', 'supplied'] as const;

/** Adds a view's filters and sort to a URL that has only its id. If the view is gone, the user is told. */
function useOpening(list: ListQueryState, { opened, isSettled, error }: Views): void {
  const { t } = useTranslation();
  useEffect(() => {
    if (!list.isOpening || !(opened ?? isSettled)) return;
    const others = [...list.parameters].filter(([name]) => name !== VIEW);
    const named = new Set(others.map(([name]) => name));
    const own = opened ? [...parametersOf(list, opened.id, opened)].filter(([name]) => !named.has(name)) : [];
    if (!opened) notify('error', error?.message ?? t('lists.views.gone'));
    list.setParameters(new URLSearchParams([...own, ...others]));
  });
}

interface ViewsMenuProps {
  list: ListQueryState;
  /** The page's columns, which are saved with the rest. */
  layout?: ListView;
  /** The page is an analysis, whose URL has `groupBy` and `measure`. */
  grouped?: boolean;
  /** What the page shows where its URL says nothing. */
  usual?: Partial<ViewSettings>;
}

/** Opens a view, and saves what the page shows as one. */
export function ViewsMenu({ list, layout, grouped, usual }: ViewsMenuProps): ReactElement {
  const { t } = useTranslation();
  const { role, userId } = useViewer();
  const offered = useViews(list, grouped);
  const { all, opened } = offered;
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [dialog, setDialog] = useState<{ name: 'save' } | { name: 'edit' | 'delete'; view: View }>();
  const { mutate: update } = useUpdate<View, ApiError>({ resource: VIEWS.name });
  useOpening(list, offered);

  const stated = settingsOf(list);
  const groupBy = stated.groupBy.length > 0 ? stated.groupBy : (usual?.groupBy ?? []);
  const contents = { ...stated, groupBy, columns: layout?.layout ?? [] };
  const isChanged = opened !== undefined && !list.isOpening && (hasLeft(list, opened) || layout?.isChanged);
  const row = opened?.row;
  const editable = row && (row.ownerId === userId || role === ROLES.admin) ? row : undefined;
  const close = (): void => setDialog(undefined);

  function open(view?: Pick<OfferedView, 'id' | keyof ViewSettings>): void {
    if (view && view.id === opened?.id && layout?.isChanged) layout.reset();
    list.setParameters(view ? parametersOf(list, view.id, view) : new URLSearchParams());
  }

  function saveChanges({ id, version }: View): void {
    update({ id, values: { ...contents, version } }, { onSuccess: ({ data }) => open(data) });
  }

  const item = (key: string, label: string, act: () => void, note?: string): ReactElement => (
    <MenuItem
      key={key}
      selected={key === (opened?.id ?? '')}
      onClick={() => {
        setAnchor(undefined);
        act();
      }}
      sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}
    >
      <ListItemText primary={label} secondary={note} />
    </MenuItem>
  );
  const action = (
    name: 'saveChanges' | 'discard' | 'saveAs' | 'edit' | 'delete',
    act: () => void,
  ): ReactElement => item(`do ${name}`, t(`lists.views.${name}`), act);

  return (
    <>
      <Button
        variant="outlined"
        color={opened ? 'primary' : 'inherit'}
        startIcon={<BookmarkBorder />}
        endIcon={<ArrowDropDown />}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{
          minHeight: 40,
          maxWidth: { xs: 1, sm: 360 },
          bgcolor: 'background.paper',
          ...(!opened && { borderColor: 'divider' }),
        }}
      >
        <Typography component="span" variant="inherit" noWrap>
          {opened?.name ?? t('lists.views.title')}
        </Typography>
        {isChanged && (
          <Typography
            component="span"
            variant="caption"
            color="text.secondary"
            sx={{ ml: 0.75, flex: 'none' }}
          >
            {' '}
            ({t('lists.views.changed')})
          </Typography>
        )}
      </Button>
      <Menu
        anchorEl={anchor}
        open={anchor !== undefined}
        onClose={() => setAnchor(undefined)}
        slotProps={{
          list: { dense: true, 'aria-label': t('lists.views.title') },
          paper: { sx: { width: 320 } },
        }}
      >
        {item('', t('lists.views.all'), () => open())}
        {GROUPS.filter((group) => all.some((view) => view.group === group)).flatMap((group) => [
          <ListSubheader
            key={`of ${group}`}
            role="presentation"
            disableSticky
            sx={{ lineHeight: 2.5, bgcolor: 'transparent' }}
          >
            {t(`lists.views.${group}`)}
          </ListSubheader>,
          ...all
            .filter((view) => view.group === group)
            .map((view) => {
              const author = group === 'shared' ? view.row?.labels[view.row.ownerId] : undefined;
              const mark =
                group === 'own' && view.row?.shared ? t('resources.views.fields.shared') : undefined;
              return item(view.id, view.name, () => open(view), author ?? mark);
            }),
        ])}
        <Divider />
        {isChanged && editable && action('saveChanges', () => saveChanges(editable))}
        {isChanged && action('discard', () => open(opened))}
        {action('saveAs', () => setDialog({ name: 'save' }))}
        {editable && action('edit', () => setDialog({ name: 'edit', view: editable }))}
        {editable && action('delete', () => setDialog({ name: 'delete', view: editable }))}
      </Menu>
      {dialog?.name === 'save' && (
        <ViewNameDialog
          contents={{ ...contents, resource: list.resource.name }}
          onClose={close}
          onSaved={(view) => {
            close();
            open(view);
          }}
        />
      )}
      {dialog?.name === 'edit' && <ViewNameDialog view={dialog.view} onClose={close} onSaved={close} />}
      {dialog?.name === 'delete' && (
        <ViewDeleteDialog
          view={dialog.view}
          onClose={close}
          onDeleted={() => {
            close();
            open();
          }}
        />
      )}
    </>
  );
}

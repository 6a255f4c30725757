import Close from '@mui/icons-material/Close';
import KeyboardArrowDown from '@mui/icons-material/KeyboardArrowDown';
import KeyboardArrowUp from '@mui/icons-material/KeyboardArrowUp';
import OpenInFull from '@mui/icons-material/OpenInFull';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import { useOne } from '@refinedev/core';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ApiError } from '@/client/api-error';
import { ErrorView } from '@/components/error-view';
import { Spinner } from '@/components/spinner';
import { useRowActions } from '@/crud/actions/use-row-actions';
import { DetailPanels } from '@/crud/detail/detail-panels';
import type { RowProps } from '@/crud/extensions/extension';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import type { ResourceListState } from '@/crud/list/use-resource-list';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { Badges } from '@/crud/values/field-value';
import type { AnyRow } from '@/schema/row';

interface RowDrawerProps {
  list: ResourceListState;
  id: string;
  onOpen: (id: string | null) => void;
}

type Direction = 1 | -1;

interface Walk {
  /** The row's place among all that the filter holds, from 1, if it is on the list's page. */
  position?: number;
  canGo: (direction: Direction) => boolean;
  go: (direction: Direction) => void;
}

/** Moves through a list's rows, and turns its page at either end. */
function useWalk({ list, id, onOpen }: RowDrawerProps): Walk {
  const { rows, total, query, isLoading } = list;
  const index = isLoading ? -1 : rows.findIndex((row) => row.id === id);
  // A row that a change takes out of the filter leaves its place to the next.
  const [lastIndex, setLastIndex] = useState(0);
  if (index >= 0 && index !== lastIndex) setLastIndex(index);
  const turning = useRef<{ page: number; direction: Direction }>(undefined);
  const skipped = (query.page - 1) * query.size;
  const indexAt = (direction: Direction): number =>
    index >= 0 ? index + direction : Math.min(lastIndex, rows.length) + Math.min(direction, 0);
  const canGo = (direction: Direction): boolean =>
    !isLoading && skipped + indexAt(direction) >= 0 && skipped + indexAt(direction) < total;

  useEffect(() => {
    if (turning.current?.page !== query.page || isLoading) return;
    const row = rows.at(turning.current.direction > 0 ? 0 : -1);
    turning.current = undefined;
    if (row) onOpen(row.id);
  });

  function go(direction: Direction): void {
    if (!canGo(direction)) return;
    const row = rows[indexAt(direction)];
    if (row) return onOpen(row.id);
    turning.current = { page: query.page + direction, direction };
    list.change({ page: turning.current.page });
  }

  return { position: index >= 0 ? skipped + index + 1 : undefined, canGo, go };
}

function RowContent({ resource, row, onDeleted }: RowProps & { onDeleted: () => void }): ReactElement {
  const wording = useWording(resource);
  const actions = useRowActions({ resource, row }, onDeleted);
  const line = {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: 1,
    mb: 2,
    '&:empty': { mb: 0 },
  };
  return (
    <>
      <Box sx={line}>
        <Typography variant="h2" sx={{ fontSize: 22, overflowWrap: 'anywhere' }}>
          {wording.title(row)}
        </Typography>
        <Badges resource={resource} row={row} />
      </Box>
      <Box sx={line}>
        <Slot parts={useAdditions(resource).headerActions} props={{ resource, row }} />
        {actions.map(({ label, Icon, danger, run }) => (
          <Button
            key={label}
            size="small"
            variant="outlined"
            color={danger ? 'error' : 'primary'}
            startIcon={<Icon />}
            onClick={run}
          >
            {label}
          </Button>
        ))}
      </Box>
      <DetailPanels compact resource={resource} row={row} />
    </>
  );
}

function LoadedRow({ list: { resource, rows }, id, onOpen }: RowDrawerProps): ReactNode {
  const { query } = useOne<AnyRow, ApiError>({ resource: resource.name, id, errorNotification: false });
  const read = query.error?.refused ? undefined : query.data?.data;
  // The list's own copy shows at once.
  const row = read ?? rows.find((listed) => listed.id === id);
  if (row) return <RowContent resource={resource} row={row} onDeleted={() => onOpen(null)} />;
  return query.error ? (
    <ErrorView message={query.error.message} onRetry={() => void query.refetch()} />
  ) : (
    <Spinner />
  );
}

const DRAWER_STYLE = {
  position: 'fixed',
  inset: '0 0 0 auto',
  zIndex: 'drawer',
  display: 'flex',
  flexDirection: 'column',
  width: 'min(600px, 80vw)',
  bgcolor: 'background.default',
  backgroundImage: 'none',
  borderLeft: 1,
  borderColor: 'divider',
  outline: 0,
};

const KEYS: Record<string, Direction> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const HAS_OWN_KEYS = 'input, textarea, [role=combobox], [role=dialog], [role=menu], [role=listbox]';

/** A row's details over the side of its list, which stays usable. */
export function RowDrawer(props: RowDrawerProps): ReactElement {
  const { list, id, onOpen } = props;
  const { t } = useTranslation();
  const wording = useWording(list.resource);
  const { position, canGo, go } = useWalk(props);
  const frame = useRef<HTMLElement>(null);
  const cameFrom = useRef<string>(undefined);

  function close(): void {
    onOpen(null);
    const cells = [
      ...document.querySelectorAll<HTMLElement>(`[data-id="${CSS.escape(id)}"] [role=gridcell]`),
    ];
    (cells.find(({ dataset }) => dataset.field === cameFrom.current) ?? cells[1])?.focus();
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(HAS_OWN_KEYS)) return;
    if (event.key === 'Escape') return close();
    const direction = KEYS[event.key];
    if (!direction || !(target === document.body || frame.current?.contains(target))) return;
    event.preventDefault();
    go(direction);
  });
  useEffect(() => {
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  }, []);
  useEffect(() => {
    cameFrom.current =
      document.activeElement?.closest<HTMLElement>('[role=gridcell]')?.dataset.field ?? cameFrom.current;
    frame.current?.focus();
  }, [id]);

  const arrow = (direction: Direction, label: string, icon: ReactNode): ReactElement => (
    <Tooltip title={label} describeChild>
      <span>
        <IconButton aria-label={label} disabled={!canGo(direction)} onClick={() => go(direction)}>
          {icon}
        </IconButton>
      </span>
    </Tooltip>
  );

  return (
    <Paper
      component="aside"
      ref={frame}
      square
      elevation={16}
      tabIndex={-1}
      aria-label={wording.phrase('one')}
      sx={DRAWER_STYLE}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          p: 1,
          bgcolor: 'background.paper',
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        {arrow(-1, t('editing.panel.previous'), <KeyboardArrowUp />)}
        {arrow(1, t('editing.panel.next'), <KeyboardArrowDown />)}
        <Typography role="status" variant="body2" color="text.secondary" sx={{ flex: 1, ml: 1 }}>
          {position !== undefined && t('editing.panel.position', { position, total: list.total })}
        </Typography>
        <Button
          component={Link}
          to={rowRoute(list.resource, encodeURIComponent(id))}
          size="small"
          startIcon={<OpenInFull />}
        >
          {t('editing.panel.page')}
        </Button>
        <IconButton aria-label={t('common.close')} onClick={close}>
          <Close />
        </IconButton>
      </Box>
      <Box key={id} sx={{ flex: 1, overflowY: 'auto', p: 2 }}>
        <LoadedRow {...props} />
      </Box>
    </Paper>
  );
}

import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readStored, writeStored } from '@/client/local-storage';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { NamedIcon } from '@/components/named-icon';
import type { DueItem } from '@/domain/due/due-item';
import { ROLES } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';
import { DUE_TONES, useDueWords } from '@/hooks/use-due-words';
import { useMay } from '@/hooks/use-may';
import { oilChanges } from '@/resources/oil-changes';
import { reminders } from '@/resources/reminders';
import { describeVehicle, plateOf, type LoggableVehicle } from './loggable-vehicle';

/**
 * An operator's whole list, which is short, and is kept on the device for when there is no signal. Anyone else asks
 * about one vehicle.
 */
export function useKeptDue(vehicleId?: string): DueItem[] {
  const { userId, role } = useViewer();
  const key = `due:${userId}:${useBusiness().id}`;
  const isKept = role === ROLES.operator;
  const enabled = useMay(reminders, 'list') && (isKept || vehicleId !== undefined);
  const query = isKept ? {} : { vehicleId };
  const { data } = useApiQuery('GET ./due', { query }, { enabled, live: [reminders.name, oilChanges.name] });
  const fresh = Array.isArray(data) ? data : undefined;
  useEffect(() => {
    if (fresh && isKept) writeStored(key, JSON.stringify(fresh));
  }, [fresh, isKept, key]);
  const items = fresh ?? (isKept && readStored(key));
  return Array.isArray(items) ? (items as DueItem[]) : [];
}

const LINE = { typography: 'body2', height: 24, lineHeight: '24px', mb: 1.25 };

/**
 * The line under the plate: what the vehicle is, or the most urgent thing that is due on it or on its operator. Both
 * are one line high, so an answer that comes late moves nothing under a thumb.
 */
export function DueNote({ vehicle }: { vehicle: LoggableVehicle }): ReactNode {
  const { t } = useTranslation();
  const { userId } = useViewer();
  const [isOpen, setOpen] = useState(false);
  const wordsOf = useDueWords();
  const items = useKeptDue(vehicle.id)
    .filter((item) => item.kind !== 'silent' && (item.vehicleId === vehicle.id || item.userId === userId))
    .map(wordsOf);
  const [first] = items;
  if (!first) {
    return (
      <Typography noWrap color="text.secondary" sx={LINE}>
        {describeVehicle(vehicle)}
      </Typography>
    );
  }

  const close = (): void => setOpen(false);
  return (
    <>
      <ButtonBase
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        sx={{
          ...LINE,
          display: 'flex',
          gap: 0.5,
          maxWidth: 1,
          fontWeight: 600,
          color: `${DUE_TONES[first.state]}.main`,
        }}
      >
        <NamedIcon name="due" fontSize="small" />
        <Typography component="span" variant="inherit" noWrap>
          {first.what}
        </Typography>{' '}
        <Box component="span" sx={{ flex: 'none', fontWeight: 400 }}>
          · {first.left} {items.length > 1 && `(+${items.length - 1})`}
        </Box>
      </ButtonBase>
      <Modal
        compact
        open={isOpen}
        title={`${t('menu.pages.due')} · ${plateOf(vehicle)}`}
        onClose={close}
        actions={<ActionButton action="done" onClick={close} />}
      >
        <Box component="dl" sx={{ m: 0, overflowWrap: 'anywhere' }}>
          {items.map(({ key, what, state, left }) => (
            <Box key={key} sx={{ mb: 1.5 }}>
              <dt>{what}</dt>
              <Box component="dd" sx={{ m: 0, typography: 'body2', color: `${DUE_TONES[state]}.main` }}>
                {t(`due.states.${state}`)} · {left}
              </Box>
            </Box>
          ))}
        </Box>
      </Modal>
    </>
  );
}

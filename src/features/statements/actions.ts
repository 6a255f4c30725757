import AddCircleOutline from '@mui/icons-material/AddCircleOutline';
import BlockOutlined from '@mui/icons-material/BlockOutlined';
import Check from '@mui/icons-material/Check';
import Link from '@mui/icons-material/Link';
import LinkOff from '@mui/icons-material/LinkOff';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import RateReviewOutlined from '@mui/icons-material/RateReviewOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import Undo from '@mui/icons-material/Undo';
import type { Viewer } from '@/domain/roles';
import { may } from '@/providers/access-control-provider';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Pair } from './pair';

/** All that a person can do about a pair, in the order of its buttons. Two that share a key never show together. */
export const ACTIONS = {
  take: { key: 't', Icon: ReceiptLongOutlined },
  accept: { key: 'a', Icon: Check },
  makeLog: { key: 'm', Icon: AddCircleOutline },
  nameVehicle: { key: 'n', Icon: LocalShippingOutlined },
  link: { key: 'l', Icon: Link },
  settle: { key: 'r', Icon: RateReviewOutlined },
  acceptLog: { key: 'a', Icon: Check },
  voidLog: { key: 'v', Icon: BlockOutlined },
  reopen: { key: 'o', Icon: Undo },
  unlink: { key: 'u', Icon: LinkOff },
} as const;

export type ActionName = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

/** What the pair's state allows and the viewer may do. */
export function actionsOn({ charge, log }: Pair, viewer: Viewer): ActionName[] {
  if (!may(viewer, charges, 'settle') || charge?.archived) return [];
  const isOpenLog = log !== null && !fuelLogs.closed?.({ ...log });
  const mayReview = log !== null && may(viewer, fuelLogs, 'review', log);
  const isDiffering = charge?.state === 'differs';
  const isUnlogged = charge?.state === 'unlogged';
  const allowed: Record<ActionName, boolean> = {
    take: isDiffering && isOpenLog && may(viewer, fuelLogs, 'update', log),
    accept: isDiffering && mayReview,
    makeLog: isUnlogged && charge.vehicleId !== null && may(viewer, fuelLogs, 'create'),
    nameVehicle:
      charge?.vehicleId === null &&
      Boolean(isUnlogged || charge.plateNumber) &&
      may(viewer, charges, 'update'),
    link: (isUnlogged || !charge) && may(viewer, fuelLogs, 'list'),
    settle: isUnlogged,
    acceptLog: !charge && mayReview && log.status === 'flagged',
    voidLog: !charge && mayReview && isOpenLog,
    reopen: charge?.state === 'settled' && charge.decision !== null,
    unlink: isDiffering || charge?.state === 'matched',
  };
  return ACTION_NAMES.filter((name) => allowed[name]);
}

import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { notify } from '@/client/toasts';
import type { RowDialogProps } from '@/crud/extensions/extension';
import { ReasonDialog } from '@/crud/queue/reason-dialog';
import type { VerdictStatus } from '@/domain/fuel/review';
import type { FuelLog } from '@/resources/fuel-logs';
import { useVerdict } from './use-verdict';

const WORDS = {
  accepted: { area: 'accept', action: 'accept' },
  void: { area: 'void', action: 'void' },
  loss: { area: 'loss', action: 'loss' },
  reopened: { area: 'reopen', action: 'undo' },
} as const;

interface VerdictDialogProps {
  status: VerdictStatus;
  count: number;
  /** If it fails, the dialog stays open and says why. */
  onConfirm: (reason: string | undefined) => Promise<void>;
  onClose: () => void;
}

/** Asks for a verdict's reason, which only voiding cannot do without. */
export function VerdictDialog({ status, count, onConfirm, onClose }: VerdictDialogProps): ReactElement {
  const { t } = useTranslation();
  const { area, action } = WORDS[status];
  const isVoiding = status === 'void';
  return (
    <ReasonDialog
      title={t(`review.${area}.title`, { count })}
      message={t(`review.${area}.message`)}
      confirmLabel={t(`review.actions.${action}`)}
      danger={isVoiding}
      required={isVoiding}
      onConfirm={onConfirm}
      onClose={onClose}
    />
  );
}

function dialogFor(status: VerdictStatus): (props: RowDialogProps<FuelLog>) => ReactElement {
  return function RowVerdictDialog({ row, onClose }) {
    const { t } = useTranslation();
    const send = useVerdict();
    async function confirm(reason: string | undefined): Promise<void> {
      await send({ logs: [row], status, reason });
      notify('success', t(`review.done.${status}`, { count: 1 }));
    }
    return <VerdictDialog status={status} count={1} onConfirm={confirm} onClose={onClose} />;
  };
}

export const AcceptDialog = dialogFor('accepted');
export const VoidDialog = dialogFor('void');
export const ReopenDialog = dialogFor('reopened');

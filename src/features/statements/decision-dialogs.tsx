import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { NumberInput } from '@/crud/inputs/number-input';
import { RowPicker } from '@/crud/inputs/row-picker';
import { UndoBar } from '@/crud/queue/queue-parts';
import { ReasonDialog } from '@/crud/queue/reason-dialog';
import { useWording } from '@/crud/use-wording';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { LinkDialog } from './link-dialog';
import { useAnswer, type Decision, type Decisions, type Question } from './use-decisions';

function VehicleDialog({ charge, ...question }: Question & { charge: Charge }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(charges);
  const { answer, dialog } = useAnswer(question);
  const [vehicleId, setVehicleId] = useState<string>();
  const { plateNumber: plate } = charge;
  const card = charge.labels[charge.cardId ?? ''];
  return (
    <ConfirmDialog
      {...dialog}
      title={t('statements.vehicle.title')}
      message={
        plate ? t('statements.vehicle.plate', { plate }) : card && t('statements.vehicle.card', { card })
      }
      disabled={!vehicleId}
      onConfirm={() => answer({ vehicleId })}
    >
      <RowPicker
        target={vehicles.name}
        ids={vehicleId ? [vehicleId] : []}
        onChange={([id]) => setVehicleId(id)}
        presentation={{ label: wording.field('vehicleId'), required: true, autoFocus: true }}
      />
    </ConfirmDialog>
  );
}

/** A log needs an amount, which some statements do not give. */
function AmountDialog({ charge, ...question }: Question & { charge: Charge }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const { answer, dialog } = useAnswer(question);
  const [amount, setAmount] = useState<unknown>(null);
  return (
    <ConfirmDialog
      {...dialog}
      title={t('statements.actions.makeLog')}
      message={t('statements.noAmount')}
      disabled={typeof amount !== 'number' || amount <= 0}
      onConfirm={() => answer({ fuelAmount: Number(amount) })}
    >
      <NumberInput
        resource={fuelLogs}
        name="fuelAmount"
        field={fuelLogs.fields.fuelAmount}
        values={{ fuelType: charge.fuelType }}
        value={amount}
        onChange={setAmount}
        presentation={{ label: wording.field('fuelAmount'), required: true }}
        box={{ autoFocus: true }}
      />
    </ConfirmDialog>
  );
}

function Dialog({
  asked: { action, charge, log },
  ...question
}: Question & { asked: Decision }): ReactElement {
  const { t } = useTranslation();
  const known = charge ?? log;
  if (action === 'link' && known) return <LinkDialog known={known} {...question} />;
  if (action === 'nameVehicle' && charge) return <VehicleDialog charge={charge} {...question} />;
  if (action === 'makeLog' && charge) return <AmountDialog charge={charge} {...question} />;
  const isVoiding = action === 'voidLog';
  return (
    <ReasonDialog
      required
      danger={isVoiding}
      title={isVoiding ? t('review.void.title', { count: 1 }) : t('statements.settle.title')}
      message={t(isVoiding ? 'review.void.message' : 'statements.settle.message')}
      confirmLabel={isVoiding ? t('statements.actions.voidLog') : undefined}
      onConfirm={(reason) => question.onAnswer({ reason })}
      onClose={question.onClose}
    />
  );
}

/** The dialog of the decision under way, and the way back from the last one. */
export function DecisionControls({ decisions }: { decisions: Decisions }): ReactElement {
  const { t } = useTranslation();
  const { asked, last, decide, undo, stopAsking } = decisions;
  return (
    <>
      {last && <UndoBar text={t(`statements.done.${last.action}`)} onUndo={undo} />}
      {asked && (
        <Dialog asked={asked} onAnswer={(answer) => decide({ ...asked, ...answer })} onClose={stopAsking} />
      )}
    </>
  );
}

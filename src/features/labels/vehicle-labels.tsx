import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { managesLabels, MOST_LABELS } from '@/domain/labels';
import { useViewer } from '@/hooks/business-context';
import type { Vehicle } from '@/resources/vehicles';
import { LabelRows, LoopbackWarning } from './label-rows';
import { useCreateLabels, useLabels } from './use-labels';
import { usePrinter } from './use-printer';

function LabelsPanel({ vehicleId }: { vehicleId: string }): ReactNode {
  const { t } = useTranslation();
  const list = useLabels({ vehicleId: [vehicleId], pageSize: MOST_LABELS });
  const printer = usePrinter({ toasts: true });
  const create = useCreateLabels();
  const add = (
    <Button
      size="small"
      loading={printer.isBusy}
      onClick={() => printer.print(() => create({ vehicleIds: [vehicleId] }))}
    >
      {t('labels.vehicle.add')}
    </Button>
  );
  return (
    <Panel title={t('labels.title')} actions={add}>
      {printer.state.step !== 'ready' && <LoopbackWarning origin={list.answer?.origin} />}
      <LabelRows list={list} printer={printer} empty={t('labels.vehicle.none')} />
    </Panel>
  );
}

export function VehicleLabels({ row }: RowProps<Vehicle>): ReactNode {
  return managesLabels(useViewer()) && !row.archived && <LabelsPanel vehicleId={row.id} />;
}

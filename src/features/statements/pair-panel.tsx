import { useOne } from '@refinedev/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import type { RowProps } from '@/crud/extensions/extension';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { Panel } from '@/crud/panel';
import { useMay } from '@/hooks/use-may';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { Resource } from '@/schema/resource';
import { DecisionControls } from './decision-dialogs';
import type { Pair } from './pair';
import { PairView } from './pair-view';
import { useDecisions } from './use-decisions';

interface Half<Row> {
  row: Row | null;
  /** What shows until it has been read. */
  standIn: ReactElement | undefined;
}

/** The other half of a pair, where there is one that the viewer may read. */
function useHalf<Row extends Charge | FuelLog>(resource: Resource, id: string | null): Half<Row> {
  const enabled = useMay(resource, 'list') && id !== null;
  const { result, query } = useOne<Row, ApiError>({
    resource: resource.name,
    id: id ?? '',
    errorNotification: false,
    queryOptions: { enabled },
  });
  if (!enabled || result?.id === id) return { row: enabled ? (result ?? null) : null, standIn: undefined };
  const { error } = query;
  const standIn = error ? (
    <LoadFailure error={error} onRetry={() => void query.refetch()} />
  ) : (
    <LoadingRows count={3} />
  );
  return { row: null, standIn };
}

function PairPanel({ pair, standIn }: { pair: Pair; standIn: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const decisions = useDecisions();
  return (
    <Panel title={t('statements.pair.title')}>
      {standIn ?? <PairView pair={pair} decisions={decisions} />}
      <DecisionControls decisions={decisions} />
    </Panel>
  );
}

/** On a log's page. It takes no room where no statement speaks of the log. */
export function LogsCharge({ row: log }: RowProps<FuelLog>): ReactNode {
  const { row: charge, standIn } = useHalf<Charge>(charges, log.chargeId);
  const isShown = useMay(charges, 'list') && log.billing !== null;
  return isShown && <PairPanel pair={{ id: log.id, charge, log }} standIn={standIn} />;
}

export function ChargesLog({ row: charge }: RowProps<Charge>): ReactNode {
  const { row: log, standIn } = useHalf<FuelLog>(fuelLogs, charge.logId);
  return <PairPanel pair={{ id: charge.id, charge, log }} standIn={standIn} />;
}

import type { Purchases } from '@/domain/fuel/dashboard';
import type { FuelReport, ReportedVehicle } from '@/domain/fuel/report';
import type { Figure, MeasureName, Wording } from './wording';

/** A column of figures, as both the PDF and the workbook take it. */
export interface FigureColumn<Row> extends Figure {
  of: (row: Row) => number | null;
}

export function measureColumns<Name extends MeasureName>(
  { figures }: Wording,
  names: readonly Name[],
): FigureColumn<Record<Name, number | null>>[] {
  return names.map((name) => ({ ...figures[name], of: (row) => row[name] }));
}

export function purchaseColumns(wording: Wording, { totals }: FuelReport): FigureColumn<Purchases>[] {
  return [
    ...measureColumns(wording, ['refills', 'fuelBought', 'cost']),
    {
      ...wording.figures.costPerVolume,
      of: ({ cost, fuelBought }) => (fuelBought > 0 ? cost / fuelBought : null),
    },
    {
      label: wording.t('reports.share'),
      unit: '%',
      decimals: 1,
      of: ({ cost }) => (totals.cost > 0 ? (100 * cost) / totals.cost : null),
    },
  ];
}

export function peerColumns({ t, figures }: Wording): FigureColumn<Partial<ReportedVehicle>>[] {
  return [
    { ...figures.economy, label: t('reports.peers.economy'), of: ({ peers }) => peers?.economy ?? null },
    {
      label: t('reports.peers.difference'),
      unit: '%',
      decimals: 1,
      of: ({ peers }) => peers?.difference ?? null,
    },
  ];
}

import type { Purchases } from '@/domain/fuel/dashboard';
import type { FuelReport, ReportedVehicle } from '@/domain/fuel/report';
import { appliesTo, shownDifference, type MeasureName } from '@/domain/fuel/shown-measures';
import type { Figure, Wording } from './wording';

/** A column of figures, as both the PDF and the workbook take it. */
export interface FigureColumn<Row> extends Figure {
  /** The number that is written, in the column's unit. */
  of: (row: Row) => number | null;
}

export function measureColumn<Name extends MeasureName>(
  { figures }: Wording,
  name: Name,
): FigureColumn<Record<Name, number | null>> {
  const figure = figures[name];
  return { ...figure, of: ({ [name]: value }) => (value === null ? null : figure.convert(value)) };
}

export function measureColumns<Name extends MeasureName>(
  wording: Wording,
  names: readonly Name[],
): FigureColumn<Record<Name, number | null>>[] {
  return names.map((name) => measureColumn(wording, name));
}

/** Where a row can hold several products, only the report's own totals know the price of its liquid fuel. */
export function purchaseColumns(
  wording: Wording,
  { totals }: FuelReport,
): FigureColumn<Purchases & { costPerVolume?: number | null }>[] {
  const bought = (['fuelBought', 'energyBought', 'massBought', 'additiveBought'] as const).filter((name) =>
    appliesTo(totals, name),
  );
  const price: FigureColumn<Purchases & { costPerVolume?: number | null }> = {
    ...wording.figures.costPerVolume,
    of({ costPerVolume, cost, fuelBought, energyBought, massBought, additiveBought }) {
      const isLiquidAlone = cost > 0 && fuelBought > 0 && energyBought + massBought + additiveBought === 0;
      return costPerVolume ?? (isLiquidAlone ? cost / fuelBought : null);
    },
  };
  return [
    ...measureColumns(wording, ['refills', ...bought, 'cost']),
    ...(appliesTo(totals, 'costPerVolume') ? [price] : []),
    {
      label: wording.t('reports.share'),
      unit: '%',
      decimals: 1,
      of: ({ cost }) => (totals.cost > 0 ? (100 * cost) / totals.cost : null),
    },
  ];
}

export function peerColumns({ t, figures: { economy } }: Wording): FigureColumn<Partial<ReportedVehicle>>[] {
  return [
    {
      ...economy,
      label: t('reports.peers.economy'),
      of: ({ peers }) => (peers ? economy.convert(peers.economy) : null),
    },
    {
      label: t('reports.peers.difference'),
      unit: '%',
      decimals: 1,
      of: ({ peers }) =>
        typeof peers?.difference === 'number' ? shownDifference(peers.difference, economy.isInverse) : null,
    },
  ];
}

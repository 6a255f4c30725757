import { useState } from 'react';
import type { ReportedVehicle } from '@/domain/fuel/report';
import type { FigureColumn, Order } from './figure-table';

const STEP = 25;

interface VehicleRows {
  rows: ReportedVehicle[];
  order: Order;
  sortBy: (name: string) => void;
  /** While some are left to show. */
  showMore: (() => void) | undefined;
}

/** The first vehicles in the chosen order. Those without the figure come last either way. */
export function useVehicleRows(
  vehicles: ReportedVehicle[],
  columns: FigureColumn<ReportedVehicle>[],
): VehicleRows {
  const [order, setOrder] = useState<Order>({ name: 'cost', direction: 'desc' });
  const [count, setCount] = useState(STEP);
  const column = columns.find(({ name }) => name === order.name);
  const place = (vehicle: ReportedVehicle): number => {
    const value = column?.value(vehicle) ?? null;
    return value === null ? Number.MAX_SAFE_INTEGER : order.direction === 'asc' ? value : -value;
  };
  return {
    rows: vehicles.toSorted((one, other) => place(one) - place(other)).slice(0, count),
    order,
    sortBy: (name) =>
      setOrder({ name, direction: order.name === name && order.direction === 'desc' ? 'asc' : 'desc' }),
    showMore: count < vehicles.length ? () => setCount(2 * count) : undefined,
  };
}

import type { Model } from './cast';
import { receipt, round, type DemoLog } from './history';

type Mischief = (fill: DemoLog, model: Model) => Partial<DemoLog>;

/** What a supervisor should find in the demo. Each spoils the latest fill of one vehicle. */
export const MISCHIEF: Mischief[] = [
  ({ fuelCost = 0 }, { tank }) => ({
    ...receipt(tank * 1.3, fuelCost),
    notes: 'Incluye un bidón para la planta.',
  }),
  ({ mileage }) => ({ mileage: mileage - 10_000, overrideReason: 'El tablero no se lee bien con el sol.' }),
  ({ fuelAmount = 0, fuelCost = 0 }) => receipt(fuelAmount, round(fuelCost * 1.45, 3)),
  ({ fuelAmount = 0, fuelCost = 0 }) => receipt(fuelAmount * 1.55, fuelCost),
  (_fill, { fuelType }) => ({ fuelType: fuelType === 'diesel' ? 'regular' : 'diesel' }),
  () => ({ missedFill: true, notes: 'Perdí la factura de la carga anterior.' }),
];

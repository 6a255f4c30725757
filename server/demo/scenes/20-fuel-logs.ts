import { DAY } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { createRow } from '@server/crud/service';
import type { NewRow } from '@server/crud/store';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import type { Model } from '@server/demo/cast';
import { receipt, round, type DemoLog } from '@server/demo/history';
import { drawBill, drawPanel } from '@server/demo/pictures';
import { callerFor, type DemoVehicle, type Scene, type Stage } from '@server/demo/stage';
import { newId } from '@server/platform/ids';

type Mischief = (fill: DemoLog, model: Model) => Partial<DemoLog>;

/** What a supervisor should find in the demo. Each spoils the latest fill of one vehicle. */
const MISCHIEF: Mischief[] = [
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

/** Drivers entered the logs of these last days, with photos. The rest came as history, as a new customer's would. */
const ENTERED_SINCE = 21 * DAY;

async function bringHistory(
  { owner }: Stage,
  vehicle: DemoVehicle,
  logs: DemoLog[],
  importId: string,
): Promise<void> {
  const rows: NewRow[] = [];
  for (const log of logs) {
    const input = { ...log, vehicleId: vehicle.id, responsibleId: vehicle.operatorId };
    rows.push({ id: newId(), ...(await prepareWrite(owner, fuelLogs, input, { imported: true })) });
  }
  await transact(owner, (work) => createRows(work, fuelLogs, rows), { importId });
}

async function enter(stage: Stage, vehicle: DemoVehicle, log: DemoLog, typed = log): Promise<void> {
  const { services, actor } = stage.owner;
  stage.travelTo(Date.parse(log.occurredAt));
  const [panelImage, billImage] = await Promise.all([
    drawPanel(log),
    log.kind === 'fill' ? drawBill(log) : null,
  ]);
  const driver = await callerFor(services, vehicle.operatorId, actor.business.id);
  await createRow(driver, fuelLogs, { ...typed, vehicleId: vehicle.id, panelImage, billImage });
}

/** The vehicle whose last reading was typed higher than its panel shows. Only that log's photos are read. */
const MISREAD = { vehicle: 2, kilometres: 60 };

async function enterMisread(stage: Stage, vehicle: DemoVehicle, log: DemoLog): Promise<void> {
  const { settings, queue } = stage.owner.services;
  settings.PHOTO_READING = true;
  await enter(stage, vehicle, log, { ...log, mileage: log.mileage + MISREAD.kilometres });
  await queue.drain();
  settings.PHOTO_READING = false;
}

export const play: Scene = async (stage) => {
  const cutOver = stage.today - ENTERED_SINCE;
  const importId = newId();
  for (const [index, vehicle] of stage.vehicles.entries()) {
    const isRecent = (log: DemoLog): boolean => Date.parse(log.occurredAt) > cutOver;
    stage.travelTo(cutOver);
    await bringHistory(
      stage,
      vehicle,
      vehicle.logs.filter((log) => !isRecent(log)),
      importId,
    );

    const recent = vehicle.logs.filter(isRecent);
    const latestFill = recent.findLast((log) => log.kind === 'fill');
    const spoil = MISCHIEF[index / 4];
    for (const log of recent) {
      const isMisread = index === MISREAD.vehicle && log === recent.at(-1);
      await (isMisread ? enterMisread : enter)(
        stage,
        vehicle,
        spoil && log === latestFill ? { ...log, ...spoil(log, vehicle.model) } : log,
      );
    }
  }
};

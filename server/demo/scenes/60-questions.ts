import { HOUR } from '@/domain/calendar';
import { charges } from '@/resources/charges';
import { comments } from '@/resources/comments';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { listRows } from '@server/crud/list';
import { readerFor, type Caller } from '@server/crud/reader';
import { createRow } from '@server/crud/service';
import type { DemoLog } from '@server/demo/history';
import { drawBill } from '@server/demo/pictures';
import { callerFor, type Scene } from '@server/demo/stage';

/** The first supervisor has had an answer about one flagged fill, and waits for the first operator's about another. */
export const play: Scene = async ({ owner, vehicles, today, travelTo }) => {
  const [first] = vehicles;
  if (!first) return;
  const member = (id: string): Promise<Caller> => callerFor(owner.services, id, owner.actor.business.id);
  const supervisor = await member(first.supervisorId);
  const fills = async (filters: object): Promise<FuelLog[]> =>
    (await listRows(readerFor(supervisor), fuelLogs, { kind: 'fill', ...filters }))
      .data as unknown as FuelLog[];
  const flagged = (await fills({ status: 'flagged' })).filter(
    ({ responsibleId: id }) => id && id !== first.supervisorId,
  );
  const open =
    flagged.find(({ responsibleId }) => responsibleId === first.operatorId) ??
    (await fills({ responsibleId: first.operatorId }))[0];
  const answered = flagged.find((log) => log.id !== open?.id && Date.parse(log.createdAt) < today - 6 * HOUR);

  if (answered?.responsibleId) {
    const { id: logId, responsibleId } = answered;
    travelTo(today - 5 * HOUR);
    await createRow(supervisor, comments, {
      logId,
      text: 'Esta carga no me cuadra. ¿Tienes la factura a mano?',
    });
    travelTo(today - 3 * HOUR);
    const text = 'Aquí está. Ese día también llené un bidón para el generador de la bodega.';
    const photo = new File([await drawBill(answered as unknown as DemoLog)], 'factura.jpg');
    await createRow(await member(responsibleId), comments, { logId, text, photo });
  }
  travelTo(today);
  if (open)
    await createRow(supervisor, comments, {
      logId: open.id,
      text: '¿Todo este combustible entró al tanque del vehículo?',
    });

  const unlogged = await listRows(readerFor(supervisor), charges, { state: 'unlogged' });
  const charge = unlogged.data.find(({ vehicleId }) => vehicleId);
  if (charge)
    await createRow(supervisor, comments, {
      chargeId: charge.id,
      text: 'Este cobro no tiene registro. ¿Cargaste tú ese día?',
    });
};

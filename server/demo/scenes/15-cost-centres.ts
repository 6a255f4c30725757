import { customFields } from '@/resources/custom-fields';
import { vehicles } from '@/resources/vehicles';
import { createRow, updateRow } from '@server/crud/service';
import { callerFor, type Scene } from '@server/demo/stage';

const COST_CENTRES = ['Distribución', 'Obras', 'Ventas', 'Mantenimiento'];

/** Each vehicle belongs to a cost centre, which its logs then take. */
export const play: Scene = async (stage) => {
  const { services, actor } = stage.owner;
  const field = { key: 'costCentre', label: 'Centro de costo', kind: 'choice', options: COST_CENTRES };
  for (const resource of ['vehicles', 'fuel-logs'])
    await createRow(stage.owner, customFields, { ...field, resource });
  // An actor has the fields that its business had when it was read.
  stage.owner = await callerFor(services, actor.userId, actor.business.id);
  for (const [index, { id }] of stage.vehicles.entries()) {
    const costCentre = COST_CENTRES[(index % 7) % COST_CENTRES.length];
    await updateRow(stage.owner, vehicles, id, { custom: { costCentre } });
  }
};

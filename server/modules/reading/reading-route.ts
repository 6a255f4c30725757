import * as z from 'zod';
import { HOUR } from '@/domain/calendar';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { panelFigures, READ_NAMES, receiptFigures, type ReadFigures } from '@/domain/reading/figures';
import { panelUnitOf } from '@/domain/reading/hints';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import { imageValidator } from '@/schema/field-validator';
import { readerFor, todayOf, type Reader } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import { loadVehicle, type StoredVehicle } from '@server/modules/fuel-logs/log-table';
import { memberRoute, param } from '@server/platform/http/route';
import { cleanImage, EDGES } from '@server/platform/photos/photos';
import { notFound, Refusal } from '@server/platform/refusal';
import { countAttempt } from '@server/platform/throttle';
import { orderFor, readsPhotos, type Occasion } from './orders';

const PHOTOS = ['panelImage', 'billImage'] as const;

const figure = z.number().nullable();
const figuresValidator = z.object({
  mileage: figure.describe('In the business’s unit, whatever the panel counts in.'),
  fuelAmount: figure,
  fuelCost: figure.describe('With tax.'),
  totalExpense: figure,
  tax: figure,
  receiptNumber: z.string().nullable(),
  date: z.iso.date().nullable(),
});

const boxValidator = z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() });

async function loggableVehicle(reader: Reader, id: string): Promise<StoredVehicle> {
  await scopedRows(reader, vehicles).select('id').where('id', '=', id).executeTakeFirstOrThrow(notFound);
  const vehicle = await loadVehicle(reader, id);
  if (vehicle.archived) throw new Refusal('archived');
  return vehicle;
}

export const readingRoute = memberRoute({
  method: 'POST',
  path: '/vehicle/:id/reading',
  summary: 'Read the figures in a photo of a panel or a receipt, and store nothing',
  resource: fuelLogs.name,
  permits: (actor) => can(fuelLogs, actor, 'create'),
  body: z.object({
    panelImage: imageValidator().nullish(),
    billImage: imageValidator().nullish(),
    fuelType: z
      .enum(FUEL_TYPES)
      .nullish()
      .describe('The product whose line is read. Left out, it is the vehicle’s.'),
  }),
  response: figuresValidator,
  beside: {
    boxes: z
      .partialRecord(z.enum(READ_NAMES), boxValidator)
      .describe('Where each figure is on its upright photo, in fractions of the photo’s sides.'),
  },
  async handle(call) {
    const { services, actor, body, request } = call;
    const [reader, owner] = [readerFor(call), actor.business.id];
    const vehicle = await loggableVehicle(reader, param(call, 'id'));
    if (!readsPhotos(call)) throw new Refusal('readingOff');
    if (!body.panelImage && !body.billImage) throw new Refusal({ code: 'photoNeeded', field: 'panelImage' });
    const attempts = services.settings.MAX_READINGS_AN_HOUR;
    await countAttempt(services, { key: `reading:${actor.userId}`, attempts, window: HOUR });

    const occasion: Occasion = {
      ...{ id: '', occurredAt: services.now(), localDate: todayOf(call), fuelType: body.fuelType ?? null },
      ...{ mileage: null, oldMeterEnd: null, newMeterStart: null },
    };
    const figures: ReadFigures = {};
    for (const photo of PHOTOS) {
      const upload = body[photo];
      const order = upload && (await orderFor(reader, vehicle, occasion, photo));
      if (!upload || !order) continue;
      const { panel, receipt } = await services.workers.run(
        'read-photo',
        async () => {
          // A phone that has saved, or has taken the photo again, no longer waits for this one.
          if (request.socket.destroyed) throw new Refusal('malformedRequest');
          const bytes = await cleanImage(services, upload, photo, EDGES.photo, owner, {
            mayBeCutShort: true,
          });
          return { order, bytes };
        },
        { owner, pool: 'recognition' },
      );
      if (panel) Object.assign(figures, panelFigures(panel, panelUnitOf(vehicle, vehicle), vehicle));
      if (receipt) Object.assign(figures, receiptFigures(receipt));
    }
    const values = READ_NAMES.map((name) => [name, figures[name]?.value ?? null]);
    return {
      data: Object.fromEntries(values) as z.infer<typeof figuresValidator>,
      boxes: Object.fromEntries(
        READ_NAMES.flatMap((name) => (figures[name] ? [[name, figures[name].box]] : [])),
      ),
    };
  },
});

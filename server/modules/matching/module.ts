import * as z from 'zod';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { fieldValidator } from '@/schema/field-kinds';
import { idValidator } from '@/schema/field-validator';
import { textValidator } from '@/schema/text-validator';
import { requireVersion } from '@server/crud/constraints';
import { rowValidator } from '@server/crud/contracts';
import type { ServerModule } from '@server/crud/module';
import { authoriseRow } from '@server/crud/read';
import type { Caller } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { versionInput, writtenRow } from '@server/crud/service';
import { transact, type Work, type WorkOptions } from '@server/crud/work';
import { memberRoute, param, type Call } from '@server/platform/http/route';
import { newId } from '@server/platform/ids';
import { Refusal, refuseIf } from '@server/platform/refusal';
import { chargeHooks } from './charge-hooks';
import { allCharges, type StoredCharge } from './charge-table';
import { accept, link, reopen, requireFuel, settle, takeBilledFigures, unlink } from './decisions';
import { followChanges } from './follow-changes';
import { followSettings, settingSteps } from './follow-settings';
import { makeAllLogs, makeLogs } from './make-logs';
import { matchSteps } from './match-steps';
import { nameVehicle, namingSteps } from './name-vehicle';
import { reportRoute, selectionValidator } from './report';

const reason = textValidator({ multiline: true });

/** What the routes on one charge share. Each answers with the charge as it then is. */
const onCharge = {
  method: 'POST',
  ...actionOn(charges, 'settle'),
  response: rowValidator(charges) as z.ZodType as z.ZodType<Charge>,
} as const;

function decide(
  call: Caller & Pick<Call<z.ZodObject, typeof versionInput>, 'params' | 'body' | 'remember'>,
  run: (work: Work, charge: StoredCharge) => Promise<void>,
  options?: WorkOptions,
): Promise<{ data: Charge }> {
  const id = param(call, 'id');
  const inWork = async (work: Work): Promise<{ data: Charge }> => {
    requireVersion(await authoriseRow(work, charges, 'settle', id), call.body.version ?? undefined);
    await run(work, await allCharges(work).selectAll().where('id', '=', id).executeTakeFirstOrThrow());
    return call.remember(work.db, { data: await writtenRow(work, charges, id) });
  };
  return transact(call, inWork, options);
}

const linkRoute = memberRoute({
  ...onCharge,
  path: '/charge/:id/link',
  summary: 'Say which log is this charge’s, or with null that its log is not',
  body: versionInput.extend({ logId: idValidator().nullable() }),
  handle: (call) =>
    decide(call, (work, charge) =>
      call.body.logId ? link(work, charge, call.body.logId) : unlink(work, charge),
    ),
});

const logRoute = memberRoute({
  ...onCharge,
  path: '/charge/:id/log',
  summary: 'Make the log of a charge that nobody logged',
  idempotent: true,
  body: versionInput.extend({
    fuelAmount: (fieldValidator(fuelLogs.fields.fuelAmount) as z.ZodNumber).nullish(),
    mileage: (fieldValidator(fuelLogs.fields.mileage) as z.ZodNumber).nullish(),
    fullTank: z.boolean().nullish().describe('By default, true.'),
    responsibleId: idValidator().nullish().describe('By default, the card’s holder.'),
  }),
  handle: (call) =>
    decide(
      call,
      async (work, charge) => {
        requireFuel(charge);
        if (charge.logId) throw new Refusal('chargeHasLog', { status: 409 });
        refuseIf((await makeLogs(work, [charge], call.body)).get(charge.id));
      },
      { importId: newId() },
    ),
});

const logAllRoute = memberRoute({
  method: 'POST',
  path: '/charge/log',
  summary: 'Make the logs of all unlogged charges, but for those that lack a vehicle or an amount',
  ...actionOn(charges, 'settle'),
  body: selectionValidator,
  response: z.object({ made: z.int(), skipped: z.int() }),
  idempotent: true,
  async handle(call) {
    const data = await makeAllLogs(call, call.body);
    return transact(call, ({ db }) => call.remember(db, { data }));
  },
});

const settleRoute = memberRoute({
  ...onCharge,
  path: '/charge/:id/settle',
  summary: 'Explain a charge that has no log, or a difference',
  body: versionInput.extend({ reason }),
  handle: (call) => decide(call, (work, charge) => settle(work, charge, call.body.reason)),
});

const acceptRoute = memberRoute({
  ...onCharge,
  path: '/charge/:id/accept',
  summary: 'Accept that a charge and its log differ',
  body: versionInput.extend({ reason: reason.nullish() }),
  handle: (call) => decide(call, (work, charge) => accept(work, charge, call.body.reason)),
});

const takeRoute = memberRoute({
  ...onCharge,
  path: '/charge/:id/take',
  summary: 'Correct the charge’s log to the billed figures',
  body: versionInput.extend({ reason: reason.nullish() }),
  handle: (call) => decide(call, (work, charge) => takeBilledFigures(work, charge, call.body.reason)),
});

const reopenRoute = memberRoute({
  ...onCharge,
  path: '/charge/:id/reopen',
  summary: 'Take back the last decision on a charge. A log that it made or corrected stays so',
  body: versionInput,
  handle: (call) => decide(call, reopen),
});

const vehicleRoute = memberRoute({
  ...onCharge,
  ...actionOn(charges, 'update'),
  path: '/charge/:id/vehicle',
  summary: 'Name the vehicle of a charge, and of all others with its plate or, lacking one, its card',
  body: versionInput.extend({ vehicleId: idValidator() }),
  handle: (call) => decide(call, (work, charge) => nameVehicle(work, charge, call.body.vehicleId)),
});

export const serverModule = {
  routes: [
    linkRoute,
    logRoute,
    logAllRoute,
    settleRoute,
    acceptRoute,
    takeRoute,
    reopenRoute,
    vehicleRoute,
    reportRoute,
  ],
  hooks: [chargeHooks, ...followChanges, ...followSettings],
  queuedJobs: [matchSteps, namingSteps, ...settingSteps],
} satisfies ServerModule;

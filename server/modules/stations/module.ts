import * as z from 'zod';
import { fuelLogs } from '@/resources/fuel-logs';
import { stations } from '@/resources/stations';
import type { BasicRow } from '@/schema/row';
import { basicRowValidator } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessRows, isIn, where, type RowQuery } from '@server/crud/rows';
import { continueInSteps } from '@server/crud/steps';
import { memberRoute } from '@server/platform/http/route';
import { findOrMakeStations } from './find-stations';
import { mergeRoute, mergeSteps } from './merge';
import { spellingHooks } from './spellings';
import { forgetSteps } from './unused-stations';

const LOGS_LOOKED_AT = 200;
const MOST_RECENT = 30;

const logHooks = defineHooks(fuelLogs, {
  async beforeBatch(work, writes) {
    const naming = writes.filter(({ values }) => values.station !== undefined);
    const ids = await findOrMakeStations(
      work,
      naming.map(({ values }) => ({ name: values.station })),
    );
    for (const [index, { before, values }] of naming.entries()) {
      values.stationId = ids[index];
      if (!before?.stationId || before.stationId === ids[index]) continue;
      await continueInSteps(work, forgetSteps, before.stationId, before.stationId);
    }
  },
});

/** The stations of the caller's own latest logs, and then those of everyone's, which a new driver starts from. */
async function recentStations(reader: Reader): Promise<BasicRow[]> {
  const logs = businessRows(reader, fuelLogs).select('stationId').orderBy('occurredAt', 'desc');
  const namedIn = async (among: RowQuery): Promise<string[]> =>
    (await among.limit(LOGS_LOOKED_AT).execute()).flatMap(({ stationId }) => (stationId ?? []) as string);
  const own = await namedIn(logs.where('responsibleId', '=', reader.actor.userId));
  const ids = [...new Set([...own, ...(await namedIn(logs))])].slice(0, MOST_RECENT);
  const found = await businessRows(reader, stations)
    .select(['id', 'name as label'])
    .where(where.and([isIn('id', ids), where('archived', '=', 0)]))
    .$castTo<BasicRow>()
    .execute();
  return found.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

const recentRoute = memberRoute({
  method: 'GET',
  path: '/station/recent',
  summary: 'List the stations to offer for a new log: the latest of the caller, then those of the business',
  ...actionOn(fuelLogs, 'create'),
  response: z.array(basicRowValidator),
  handle: async (call) => ({ data: await recentStations(readerFor(call)) }),
});

export const serverModule = {
  hooks: [spellingHooks, logHooks],
  routes: [recentRoute, mergeRoute],
  queuedJobs: [mergeSteps, forgetSteps],
} satisfies ServerModule;

import * as z from 'zod';
import { MOST_VERDICTS } from '@/domain/fuel/review';
import { fuelLogs } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';
import { actionOn } from '@server/crud/routes';
import { versionInput } from '@server/crud/service';
import { transact } from '@server/crud/work';
import { applyVerdict, verdictValidator } from '@server/modules/fuel-logs/review';
import { memberRoute } from '@server/platform/http/route';

export const verdictsRoute = memberRoute({
  method: 'POST',
  path: '/review',
  summary: 'Give one verdict on several logs. If it is refused for one, none changes',
  ...actionOn(fuelLogs, 'review'),
  body: verdictValidator.omit({ version: true }).extend({
    logs: z
      .array(versionInput.extend({ id: idValidator() }))
      .min(1)
      .max(MOST_VERDICTS),
  }),
  response: z.object({ count: z.int() }),
  async handle(call) {
    const { logs, ...verdict } = call.body;
    // Reopening a log twice would undo two decisions.
    const versions = new Map(logs.map(({ id, version }) => [id, version]));
    await transact(call, async (work) => {
      for (const [id, version] of versions) await applyVerdict(work, id, { ...verdict, version });
    });
    return { data: { count: versions.size } };
  },
});

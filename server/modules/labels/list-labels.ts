import { sql, type SqlBool } from 'kysely';
import * as z from 'zod';
import { LABEL_STATES, managesLabels, type LabelState } from '@/domain/labels';
import { idValidator } from '@/schema/field-validator';
import { textValidator } from '@/schema/text-validator';
import { withTotal } from '@server/crud/contracts';
import { DEFAULT_PAGE_SIZE, pageParameters } from '@server/crud/list-parameters';
import { readerFor, type Reader } from '@server/crud/reader';
import { isIn, where, type Condition } from '@server/crud/rows';
import { memberRoute } from '@server/platform/http/route';
import { publicUrl } from '@server/platform/settings';
import { businessLabels, labelValidator, presentLabel } from './label-table';

const IN_STATE: Record<LabelState, Condition> = {
  blank: where.and([where('revokedAt', 'is', null), where('vehicleId', 'is', null)]),
  bound: where.and([where('revokedAt', 'is', null), where('vehicleId', 'is not', null)]),
  revoked: where('revokedAt', 'is not', null),
};

function matches({ services }: Reader, text: string): Condition {
  const { fold } = services.database;
  const literal = text.replace(/[\\%_]/g, '\\$&');
  const patterns = { token: `${literal}%`, plateNumber: `%${literal}%`, vehicleNumber: `%${literal}%` };
  return where.or(
    Object.entries(patterns).map(
      ([column, pattern]) =>
        sql<SqlBool>`${fold(sql.ref(column))} like ${fold(sql.val(pattern))} escape '\\'`,
    ),
  );
}

export const listRoute = memberRoute({
  method: 'GET',
  path: '/label',
  summary: 'List the QR labels, newest first',
  permits: managesLabels,
  query: z.object({
    ...pageParameters,
    vehicleId: z.array(idValidator()).optional(),
    state: z.array(z.enum(LABEL_STATES)).optional().describe('Without it, those that are not revoked.'),
    q: textValidator({}).nullish().describe('The start of a token, or part of a plate or vehicle number.'),
  }),
  response: z.array(labelValidator),
  beside: { ...withTotal, origin: z.string().describe('The address that printed labels lead to.') },
  async handle(call) {
    const reader = readerFor(call);
    const { page = 1, pageSize = DEFAULT_PAGE_SIZE, state = ['blank', 'bound'], vehicleId, q } = call.query;
    const labels = businessLabels(reader).where(
      where.and([
        where.or(state.map((name) => IN_STATE[name])),
        ...(vehicleId ? [isIn('vehicleId', vehicleId)] : []),
        ...(q ? [matches(reader, q)] : []),
      ]),
    );
    const stored = await labels
      .orderBy('labels.id', 'desc')
      .limit(pageSize)
      .offset((page - 1) * pageSize)
      .execute();
    const { total } = await labels
      .clearSelect()
      .select(({ fn }) => fn.countAll().as('total'))
      .executeTakeFirstOrThrow();
    return {
      data: stored.map((label) => presentLabel(reader, label)),
      total: Number(total),
      origin: publicUrl(call.services.settings),
    };
  },
});

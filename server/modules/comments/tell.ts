import { charges } from '@/resources/charges';
import { comments } from '@/resources/comments';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { routeOf, type Resource } from '@/schema/resource';
import { defineHooks } from '@server/crud/hooks';
import { findLabels } from '@server/crud/hydrate';
import { businessRows, isIn, where } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import type { StoredCharge } from '@server/modules/matching/charge-table';
import { defineNotice, markActedOn, notify } from '@server/modules/notices/notify';
import type { Tables } from '@server/platform/database/tables';
import { findAddressees } from './threads';

interface About {
  /** Who wrote. */
  name: string;
  vehicle: string;
  date: { date: string };
  subjectId: string;
}

const FIRST_SCREEN = `${routeOf(fuelLogs)}/new`;

function pageOf(resource: Resource): (id: string, about: About) => string {
  return (_id, { subjectId }) => `${routeOf(resource)}/${subjectId}`;
}

/** Each is about its comment, so it goes when that is withdrawn. */
const ON_LOG = {
  asked: defineNotice<About>({
    kind: 'askedAboutLog',
    resource: comments,
    link: pageOf(fuelLogs),
    listLink: FIRST_SCREEN,
  }),
  answered: defineNotice<About>({
    kind: 'answeredAboutLog',
    resource: comments,
    link: pageOf(fuelLogs),
    listLink: `${routeOf(fuelLogs)}/review?question=answered`,
  }),
};
const ON_CHARGE = {
  asked: defineNotice<About>({
    kind: 'askedAboutCharge',
    resource: comments,
    link: () => FIRST_SCREEN,
    listLink: FIRST_SCREEN,
  }),
  answered: defineNotice<About>({
    kind: 'answeredAboutCharge',
    resource: comments,
    link: pageOf(charges),
    listLink: '/statements',
  }),
};
const chargeLogged = defineNotice<Pick<About, 'vehicle' | 'date'>>({
  kind: 'chargeLogged',
  resource: charges,
  listLink: '/statements',
});

/** A question goes to those who can answer it, and an answer to all who have asked in its thread. */
export async function tellOfComment(work: Work, id: string): Promise<void> {
  const all = businessRows(work, comments).selectAll().$castTo<Tables['comments']>();
  const comment = await all.where('id', '=', id).executeTakeFirstOrThrow();
  const { kind, logId, chargeId } = comment;
  if (kind === 'note') return;
  const subjectId = logId ?? chargeId ?? '';
  const { name, userId, business } = work.actor;
  const thread = all.where(logId ? 'logId' : 'chargeId', '=', subjectId);
  const asked = kind === 'answer' ? await thread.where('kind', '=', 'question').execute() : [];
  const seen = asked.filter(({ createdAt }) => createdAt <= (comment.answersUntil ?? 0));
  await markActedOn(
    work,
    business.id,
    seen.map((question) => question.id),
    userId,
  );
  const to =
    kind === 'question'
      ? ((await findAddressees(work, [comment])).get(id) ?? [])
      : asked.flatMap(({ createdBy }) => createdBy ?? []);
  if (to.length === 0) return;

  const { vehicleId, localDate } = await businessRows(work, logId ? fuelLogs : charges)
    .select(['vehicleId', 'localDate'])
    .where('id', '=', subjectId)
    .$castTo<{ vehicleId: string | null; localDate: string }>()
    .executeTakeFirstOrThrow();
  const [vehicle = ''] = (await findLabels(work, vehicles, [vehicleId ?? []].flat())).values();
  const notice = (logId ? ON_LOG : ON_CHARGE)[kind === 'question' ? 'asked' : 'answered'];
  const values = { name, vehicle, date: { date: localDate }, subjectId };
  await notify(work, notice, business.id, { rowId: id, values, to, except: [userId] });
}

/** The charges that a work has taken into or out of being unlogged, or given another vehicle, as they now are. */
const changed = new WeakMap<Work, Map<string, StoredCharge>>();

/** Past this, reading all the questions about charges is less work than naming the charges. */
const MOST_IDS = 500;

/** Operators hear nothing of charges, so their phones are told through the questions. */
async function followQuestions(work: Work, latest: Map<string, StoredCharge>): Promise<void> {
  const found = await businessRows(work, comments)
    .select(['id', 'chargeId', 'createdBy'])
    .where('kind', '=', 'question')
    .where(latest.size <= MOST_IDS ? isIn('chargeId', [...latest.keys()]) : where('chargeId', 'is not', null))
    .$castTo<{ id: string; chargeId: string; createdBy: string }>()
    .execute();
  const asked = found.flatMap((question) => {
    const charge = latest.get(question.chargeId);
    return charge ? { question, charge } : [];
  });
  if (asked.length === 0) return;
  work.announcements.add(
    comments,
    'updated',
    asked.map(({ question }) => question.id),
  );

  const logged = asked.filter(({ charge }) => charge.logId !== null);
  const names = await findLabels(
    work,
    vehicles,
    logged.flatMap(({ charge }) => charge.vehicleId ?? []),
  );
  const orders = logged.map(({ question, charge: { id, logId, vehicleId, localDate } }) => ({
    rowId: id,
    values: { vehicle: names.get(vehicleId ?? '') ?? '', date: { date: localDate } },
    once: `${id}:${logId}`,
    to: [question.createdBy],
    except: [work.actor.userId],
  }));
  await notify(work, chargeLogged, work.actor.business.id, orders);
}

export const askedChargeHooks = defineHooks(charges, {
  afterStore(work, stored, storing) {
    const [before, after] = [stored, storing] as (StoredCharge | undefined)[];
    if (!before || !after || (before.state !== 'unlogged' && after.state !== 'unlogged')) return;
    if (before.state === after.state && before.vehicleId === after.vehicleId) return;
    const latest = changed.get(work) ?? new Map<string, StoredCharge>();
    changed.set(work, latest.set(after.id, after));
    work.defer('asked-charges', () => {
      changed.delete(work);
      return followQuestions(work, latest);
    });
  },
});

import type { TFunction } from 'i18next';
import type { BudgetLine } from '@/domain/budget';
import { addDays } from '@/domain/calendar';
import { daysOfMonth, monthKey } from '@/domain/closing';
import type { DueItem } from '@/domain/due/due-item';
import { fromThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { reminders } from '@/resources/reminders';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import { createFormat, type Format } from '@/schema/format';
import { routeOf } from '@/schema/resource';
import { longReader } from '@server/crud/long-reader';
import { todayOf, type Reader } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import { findBudgets } from '@server/modules/budgets/budget-report';
import { listDue } from '@server/modules/due/list-due';
import { queueSize } from '@server/modules/review/module';
import type { LetterLine, LetterSection } from '@server/platform/letter';

/** A section has at most this many lines. If there is more to tell, its last line counts the rest. */
const MOST_LINES = 6;

interface Writer {
  reader: Reader;
  t: TFunction;
  format: Format;
}

function capped(lines: LetterLine[], path: string, t: TFunction): LetterLine[] {
  if (lines.length <= MOST_LINES) return lines;
  const count = lines.length - MOST_LINES + 1;
  return [...lines.slice(0, MOST_LINES - 1), { text: t('digest.more', { count }), path }];
}

/** The month is yesterday's, so that the first digest of a month tells how the last one ended. */
async function budgetSection({ reader, t, format }: Writer, language: string): Promise<LetterSection> {
  const month = monthKey(addDays(todayOf(reader), -1));
  const { startDate: from, endDate: to } = daysOfMonth(month);
  const money = (amount: number): string => format.quantity(amount, 'money');
  const lineOf = ({ label, fleetId, vehicleId, amount, spent, forecast }: BudgetLine): LetterLine => ({
    text: t('digest.spent', { name: label, spent: money(spent), amount: money(amount) }),
    detail:
      spent > amount
        ? t('digest.over', { amount: money(spent - amount) })
        : forecast > spent
          ? t(forecast > amount ? 'digest.headingOver' : 'digest.forecast', { amount: money(forecast) })
          : undefined,
    path: `${routeOf(fuelLogs)}?${new URLSearchParams({ from, to, ...(fleetId && { fleetId }), ...(vehicleId && { vehicleId }) })}`,
  });
  const used = (await findBudgets(reader, month)).filter(({ spent }) => spent > 0);
  used.sort((one, other) => other.spent / other.amount - one.spent / one.amount);
  const name = new Date(from).toLocaleDateString(language, { month: 'long', timeZone: 'UTC' });
  return { heading: t('digest.budget', { month: name }), lines: capped(used.map(lineOf), '/budget', t) };
}

async function reviewLine({ reader, t, format }: Writer): Promise<LetterLine[]> {
  if (!can(fuelLogs, reader.actor, 'review')) return [];
  const { count, moneyAtStake } = await queueSize(reader, {});
  const amount = format.quantity(moneyAtStake, 'money');
  const detail = moneyAtStake > 0 ? t('review.atStake', { amount }) : undefined;
  return count > 0 ? [{ text: t('menu.waiting', { count }), detail, path: '/fuel/review' }] : [];
}

async function chargesLine(
  { reader, t, format }: Writer,
  part: 'differs' | 'unlogged',
): Promise<LetterLine[]> {
  if (!can(charges, reader.actor, 'read')) return [];
  const { count, money } = await scopedRows(await longReader(reader, charges), charges)
    .where('state', '=', part)
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('moneyAtStake').as('money')])
    .executeTakeFirstOrThrow();
  if (Number(count) === 0) return [];
  const amount = format.quantity(fromThousandths(Number(money)), 'money');
  const text = t(`digest.${part}`, { count: Number(count) });
  return [{ text, detail: t('review.atStake', { amount }), path: `/statements?part=${part}` }];
}

function dueLine(item: DueItem, { t, format }: Writer): LetterLine {
  const { kind, state, label, title, reminderId, vehicleId, dueOn, dueMileage, lastLogOn } = item;
  const limit = item.dueBy === 'date' ? format.date(dueOn) : format.of(item).reading(dueMileage);
  return {
    text: `${label} · ${(reminderId && title) || t(`due.kinds.${kind}`)}`,
    detail: lastLogOn
      ? t('digest.lastLog', { date: format.date(lastLogOn) })
      : `${t(`due.states.${state}`)} · ${limit}`,
    path: reminderId ? `${routeOf(reminders)}/${reminderId}` : `${routeOf(vehicles)}/${vehicleId}`,
  };
}

/** What there is to tell the reader, of what they may see. A section with no line is left out. */
export async function sectionsFor(reader: Reader, language: string, t: TFunction): Promise<LetterSection[]> {
  const writer = { reader, t, format: createFormat(language, reader.actor.business) };
  const inDoubt = [...(await reviewLine(writer)), ...(await chargesLine(writer, 'differs'))];
  const due = (await listDue(reader)).map((item) => dueLine(item, writer));
  return [
    await budgetSection(writer, language),
    { heading: t('digest.inDoubt'), lines: inDoubt },
    { heading: t('digest.notLogged'), lines: await chargesLine(writer, 'unlogged') },
    { heading: t('digest.due'), lines: capped(due, '/due', t) },
  ].filter(({ lines }) => lines.length > 0);
}

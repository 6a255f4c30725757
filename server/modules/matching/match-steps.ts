import type { Reader } from '@server/crud/reader';
import { defineSteps, ROWS_IN_A_STEP, type Steps } from '@server/crud/steps';
import { chunksOf } from '@server/platform/database/chunks';
import { allCharges, allFills } from './charge-table';
import { planClaims, timesOf } from './claims';
import { MARGIN, type Area, type Span, type Times } from './load-pool';
import { joinSpans, rematch, type Rematched } from './rematch';

/** Each of these may lead to a read of the weeks around it. */
const IDS_IN_A_STEP = 40;

/** What a span costs besides its own rows, as a number of rows. */
const COST_OF_A_SPAN = ROWS_IN_A_STEP / IDS_IN_A_STEP;

export interface Backlog extends Area {
  /** When the changes lie that may matter to charges with no vehicle, besides the spans. */
  times?: Times;
}

interface Piece extends Span {
  rows: number;
}

/** Cuts a span into pieces that fit a step. None is narrower than the margins that are read with it. */
async function cutSpan(reader: Reader, span: Span): Promise<Piece[]> {
  const { vehicleId, from, to } = span;
  const [fills, charges] = [allFills(reader).select('occurredAt'), allCharges(reader).select('occurredAt')];
  const found = await fills
    .where('vehicleId', '=', vehicleId)
    .where('occurredAt', '>=', from)
    .where('occurredAt', '<=', to)
    .unionAll(
      charges
        .where('vehicleId', '=', vehicleId)
        .where('occurredAt', '>=', from)
        .where('occurredAt', '<=', to),
    )
    .execute();
  let piece: Piece = { ...span, rows: 0 };
  const pieces = [piece];
  for (const time of Float64Array.from(found, ({ occurredAt }) => occurredAt).sort()) {
    if (piece.rows >= ROWS_IN_A_STEP && time > piece.from + MARGIN) {
      piece.to = time - 1;
      pieces.push((piece = { vehicleId, from: time, to, rows: 0 }));
    }
    piece.rows++;
  }
  return pieces;
}

/** The pieces of each step, and after them those of the same span that are still to come. */
async function* planSteps(steps: Steps, spans: Span[]): AsyncGenerator<[now: Span[], waiting: Span[]]> {
  const reader = await steps.reader();
  let batch: Piece[] = [];
  for (const span of spans) {
    await steps.giveWay();
    for (const piece of await cutSpan(reader, span)) {
      batch.push(piece);
      if (batch.reduce((cost, { rows }) => cost + rows + COST_OF_A_SPAN, 0) < ROWS_IN_A_STEP) continue;
      yield [batch, [{ ...span, from: piece.to + 1 }]];
      batch = [];
    }
  }
  if (batch.length > 0) yield [batch, []];
}

/** It plans again after storing, because a write meanwhile may have made the plan stale. */
async function settleClaims(steps: Steps, times: Times): Promise<void> {
  for (let stored = Infinity; stored > 0;) {
    stored = 0;
    for (const changes of chunksOf(
      await planClaims(await steps.reader(), times, steps.giveWay),
      IDS_IN_A_STEP,
    )) {
      const claims = new Map(changes.map(({ chargeId, logId }) => [chargeId, logId]));
      const spans = joinSpans(changes.flatMap(({ span }) => span ?? []));
      const area = { spans, logIds: [], chargeIds: [...claims.keys()] };
      stored += (await steps.step((work) => rematch(work, area, { claims }))).charges.length;
    }
  }
}

/** Each step reads and stores under the business's lock, so other writes can go between them, and none starts it over. */
export const matchSteps = defineSteps<Backlog>('match-charges', async (backlog, steps) => {
  const ends = backlog.spans.flatMap(({ from, to }) => [{ occurredAt: from }, { occurredAt: to }]);
  let times = timesOf(ends, backlog.times);
  const run = async (part: Partial<Area>, waiting: Span[] = []): Promise<void> => {
    const area = { spans: [], logIds: [], chargeIds: [], ...part };
    const { logs, charges }: Rematched = await steps.step((work) => rematch(work, area, { waiting }));
    times = timesOf([...logs, ...charges], times);
  };
  for await (const [spans, waiting] of planSteps(steps, backlog.spans)) await run({ spans }, waiting);
  for (const logIds of chunksOf(backlog.logIds, IDS_IN_A_STEP)) await run({ logIds });
  for (const chargeIds of chunksOf(backlog.chargeIds, IDS_IN_A_STEP)) await run({ chargeIds });
  if (times) await settleClaims(steps, times);
});

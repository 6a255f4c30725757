/** Right, wrong, or null for no answer. */
type Verdict = boolean | null;
/** What one photo gave: its verdicts, and whether each kind of log would be flagged. */
export interface Score {
  verdicts: Record<string, Verdict>;
  flags: Record<string, boolean>;
}

/** Times are in seconds. */
export type Result = Score & { type: string; hasFault: boolean; time: number; bare: number };

export function report(results: readonly Result[]): void {
  const share = (all: readonly Verdict[], wanted: boolean): string => {
    const count = all.filter((one) => one === wanted).length;
    return `${count} (${((100 * count) / all.length).toFixed(1)}%)`;
  };
  const table: Record<string, object> = {};
  for (const type of ['all', ...new Set(results.map((result) => result.type).filter(Boolean))]) {
    const some = results.filter((result) => type === 'all' || result.type === type);
    const names = [...new Set(some.flatMap(({ verdicts }) => Object.keys(verdicts)))];
    for (const [at, name] of (type === 'all' ? names : names.slice(0, 1)).entries()) {
      const verdicts = some.map((result) => result.verdicts[name]).filter((verdict) => verdict !== undefined);
      const flags = Object.keys(at === 0 ? (some[0]?.flags ?? {}) : {}).map((log) => [
        `flagged, ${log}`,
        share(
          some.map((result) => result.flags[log] ?? false),
          true,
        ),
      ]);
      const counts = { photos: verdicts.length, right: share(verdicts, true), wrong: share(verdicts, false) };
      table[`${type}: ${name}`] = { ...counts, ...Object.fromEntries(flags) };
    }
  }
  console.table(table);
  const spread = (figure: (result: Result) => number): string => {
    const sorted = results.map(figure).sort((a, b) => a - b);
    const at = (part: number): string => sorted[Math.ceil(part * sorted.length) - 1]?.toFixed(2) ?? '';
    return `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
  };
  console.log(`Seconds: ${spread(({ time }) => time)}`);
  console.log(`Times a bare pass of the detector: ${spread(({ time, bare }) => time / bare)}`);
  console.log(
    `Called too dark or blurred: ${share(
      results.map(({ hasFault }) => hasFault),
      true,
    )}`,
  );
}

/** One line of the results. */
export interface Line {
  measure: string;
  result: string;
  target?: { text: string; isMet: boolean };
}

export function milliseconds(time: number): string {
  return time >= 10_000 ? `${(time / 1000).toFixed(0)} s` : `${time.toFixed(time < 10 ? 1 : 0)} ms`;
}

/** A time against another of the same run, which it may be at most `most` times. */
export function ratioLine(measure: string, [ours = NaN, other = NaN]: number[], most?: number): Line {
  const ratio = ours / other;
  return {
    measure,
    result: `${ratio.toFixed(ratio < 0.1 ? 3 : 2)} × (${milliseconds(ours)} / ${milliseconds(other)})`,
    target: most === undefined ? undefined : { text: `≤ ${most} ×`, isMet: ratio <= most },
  };
}

export function memoryLine(measure: string, megabytes: number, most: number): Line {
  return {
    measure,
    result: `${megabytes.toFixed(0)} MB`,
    target: { text: `< ${most} MB`, isMet: megabytes < most },
  };
}

export function printHeading(title: string): void {
  console.log(`\n| ${title} | Result | Target |\n| --- | --- | --- |`);
}

export function print({ measure, result, target }: Line): void {
  const verdict = target ? `${target.text}${target.isMet ? '' : ', **missed**'}` : '';
  console.log(`| ${measure} | ${result} | ${verdict} |`);
}

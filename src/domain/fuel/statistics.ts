/** NaN for no values. */
export function median(values: readonly number[]): number {
  const sorted = new Float64Array(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The standard deviation of errors around zero, estimated so that a few wild ones do not move it. */
export function robustDeviation(errors: readonly number[]): number {
  return 1.4826 * median(errors.map(Math.abs));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A fault that whoever runs a command can mend. It is printed as one line, with no stack. */
export class StartupError extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node and the database drivers put on their errors. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

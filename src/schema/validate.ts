import type * as z from 'zod';
import type { Problem } from '@/domain/problem';
import type { ErrorCode } from '@locales/error-code';

export type Outcome<Value> = { value: Value; problem?: undefined } | { problem: Problem };

type Issue = z.core.$ZodIssue;

function tooSmall(issue: z.core.$ZodIssueTooSmall): Problem {
  const min = Number(issue.minimum);
  if (issue.origin === 'string' || issue.origin === 'array') {
    return min === 1 ? { code: 'required' } : { code: 'tooShort', params: { min } };
  }
  return min === 0 && !issue.inclusive ? { code: 'mustBePositive' } : { code: 'tooSmall', params: { min } };
}

function describe(issue: Issue): Problem {
  if (issue.input === undefined || issue.input === null) return { code: 'required' };
  switch (issue.code) {
    case 'unrecognized_keys':
      return { code: 'unknownField', field: issue.keys[0] };
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return {
        code: issue.origin === 'string' ? 'tooLong' : 'tooBig',
        params: { max: Number(issue.maximum) },
      };
    case 'invalid_format':
      return { code: issue.format.startsWith('date') ? 'invalidDate' : 'invalid' };
    case 'invalid_union': {
      // Text that has none of several formats is told about the first.
      const first = issue.errors[0]?.[0];
      return first?.code === 'invalid_format' ? describe(first) : { code: 'invalid' };
    }
    case 'invalid_type':
      if (issue.expected === 'Blob') return { code: 'notAnImage' };
      if (issue.expected === 'int') return { code: 'notAWholeNumber' };
      return { code: issue.expected === 'number' ? 'notANumber' : 'invalid' };
    case 'custom':
      // Our refinements carry their error code as their message.
      return { code: issue.message as ErrorCode };
    default:
      return { code: 'invalid' };
  }
}

/** Parses a value, or names the first check that it fails. */
export function validate<Value>(validator: z.ZodType<Value>, input: unknown): Outcome<Value> {
  const result = validator.safeParse(input, { reportInput: true });
  if (result.success) return { value: result.data };
  const [issue] = result.error.issues;
  if (!issue) return { problem: { code: 'invalid' } };
  const [field] = issue.path;
  return { problem: { ...(typeof field === 'string' && { field }), ...describe(issue) } };
}

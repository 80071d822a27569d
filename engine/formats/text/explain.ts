import type * as z from 'zod';
import { isRecord } from './conform.ts';
import { quote } from './file-error.ts';
import type { JsonPath } from './json-syntax.ts';
import { didYouMean } from './suggest.ts';

const KINDS: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

/** A path as a programmer would write it: `pieces[3].size`. */
export function showPath(path: JsonPath): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`)).join('');
}

function showValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isRecord(value) ? 'an object' : String(value);
}

function oneOf(choices: readonly unknown[], value: unknown): string {
  const names = choices.map(String);
  if (value === undefined) return `is missing; it is one of ${names.join(', ')}`;
  const hint = typeof value === 'string' ? didYouMean(value, names) : '';
  return `must be ${names.length > 1 ? 'one of ' : ''}${names.join(', ')}, not ${showValue(value)}${hint}`;
}

function bound(words: string, limit: number | bigint, origin: string, value: unknown): string {
  if (origin === 'string') return `must have ${words} ${limit} character${limit === 1 ? '' : 's'}`;
  if (!Array.isArray(value)) return `must be ${words} ${limit}, not ${showValue(value)}`;
  return `must have ${words} ${limit} item${limit === 1 ? '' : 's'}, not ${value.length}`;
}

/** Zod's error map: the rest of a sentence that starts with the value's path. A schema's own messages come first. */
export function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type':
      if (input === undefined) return 'is missing';
      return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${showValue(input)}`;
    case 'invalid_value':
      return oneOf(issue.values, input);
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin, input);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin, input);
    case 'invalid_union': {
      const choices = issue.discriminator && (issue.inst as z.ZodType)._zod.propValues?.[issue.discriminator];
      if (choices && isRecord(input)) return oneOf([...choices], input[String(issue.discriminator)]);
      return input === undefined ? 'is missing' : `cannot be ${showValue(input)}`;
    }
    case 'invalid_key':
      return `is not a known name: it ${issue.issues[0].message}`;
    default:
      return undefined;
  }
}

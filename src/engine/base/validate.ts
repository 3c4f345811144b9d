import * as z from 'zod';
import { Refusal } from './refusal';

// The content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true });

const ISSUES_SHOWN = 3;

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Checks a value, or refuses it naming the fields at fault. `what` is e.g. "MCTS report". */
export function validate<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues } = result.error;
  const shown = issues
    .slice(0, ISSUES_SHOWN)
    .map((issue) => `${z.core.toDotPath(issue.path) || 'top level'}: ${issue.message}`);
  const more = issues.length > ISSUES_SHOWN ? `; and ${issues.length - ISSUES_SHOWN} more` : '';
  throw new Refusal(
    'invalid',
    `This ${what} is not valid. ${shown.join('; ')}${more}. Correct it or produce it again.`,
  );
}

/** The listed value that the text spells, in any letter case. */
export function matchChoice<T extends string>(choices: readonly T[], text: unknown): T | undefined {
  if (typeof text !== 'string') return undefined;
  for (const choice of choices) if (choice === text) return choice;
  const folded = text.trim().toLowerCase();
  return choices.find((choice) => choice.toLowerCase() === folded);
}

/** An enum schema that accepts any letter case and yields the listed spelling. */
export function anyCase<const T extends readonly [string, ...string[]]>(
  choices: T,
): z.ZodType<T[number]> {
  return z.preprocess((value) => matchChoice(choices, value) ?? value, z.enum(choices));
}

import { type RowQuery, rowsWhere } from '../../../protocol/query';

type Fraction = 'undetermined_fraction' | 'default_context_fraction';

interface FlagRule {
  readonly flag: string;
  readonly fraction: Fraction;
  readonly above: number;
  /** Completes "12% of verdicts …". */
  readonly title: string;
  readonly remedy: string;
  readonly query: RowQuery;
}

export const FLAG_RULES: readonly FlagRule[] = [
  {
    flag: 'undetermined_above_10_percent',
    fraction: 'undetermined_fraction',
    above: 0.1,
    title: 'have undetermined reachability',
    remedy: 'Add the project, ask a coding agent, or record reachability yourself.',
    query: rowsWhere({ basis: ['undetermined'] }),
  },
  {
    flag: 'default_context_above_25_percent',
    fraction: 'default_context_fraction',
    above: 0.25,
    title: 'assume the default context',
    remedy: 'Say where the code runs, and what is at stake there.',
    query: rowsWhere({ gap: ['default_context'] }),
  },
];

/** Takes the fractions unrounded. */
export function qualityFlags(fractions: Readonly<Record<Fraction, number>>): string[] {
  return FLAG_RULES.filter(({ fraction, above }) => fractions[fraction] > above).map(
    ({ flag }) => flag,
  );
}

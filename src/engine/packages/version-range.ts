import { compareVersions } from './version-order';

export interface Bound {
  readonly operator: string;
  readonly version: string;
}

const BOUND = /(~>|[<>!=]=?|[\^~])? *((?:go|v)?\d[^\s,|<>]*)/g;

/** Each operator and version in a range, such as `>= 1.2, < 2`. The operator may be empty. */
export function boundsOf(range: string): Bound[] {
  return Array.from(range.matchAll(BOUND), ([, operator = '', version = '']) => ({
    operator,
    version,
  }));
}

/** Ruby's `~> 5.2.4` runs to just before 5.3. */
export function pessimisticEnd(version: string): string {
  const numbers = (/^[\d.]+/.exec(version)?.[0] ?? '').split('.').filter(Boolean);
  const kept = numbers.length > 1 ? numbers.slice(0, -1) : [numbers[0] ?? '0'];
  return kept.with(-1, String(Number(kept.at(-1)) + 1)).join('.');
}

/** Bounds that must all hold; none for `*`. Null for a range in a notation that is not read. */
export function parseRange(range: string): Bound[] | null {
  const bounds = boundsOf(range);
  const isRead =
    /^[\s,*]*$/.test(range.replace(BOUND, '')) &&
    bounds.every(({ operator, version }) => !/^[\^~]$/.test(operator) && !/\.[x*]/i.test(version));
  if (!isRead || range.trim() === '') return null;
  return bounds.flatMap(({ operator, version }) =>
    operator === '~>'
      ? [
          { operator: '>=', version },
          { operator: '<', version: pessimisticEnd(version) },
        ]
      : { operator, version },
  );
}

/** `order` is negative when the version in question comes before the bound's. */
export function meets({ operator }: Bound, order: number): boolean {
  if (operator === '!=') return order !== 0;
  return order === 0 ? !/^[<>]$/.test(operator) : operator.startsWith(order < 0 ? '<' : '>');
}

/** Whether a version lies in a range such as `>=1 <2 || =3`; null if that cannot be told. */
export function inRange(ecosystem: string, range: string, version: string): boolean | null {
  const answers = range
    .split(/\|+/)
    .map((part) =>
      parseRange(part)?.every((bound) =>
        meets(bound, compareVersions(ecosystem, version, bound.version)),
      ),
    );
  return answers.includes(true) || (answers.includes(undefined) ? null : false);
}

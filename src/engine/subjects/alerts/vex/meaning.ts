import type { Basis } from '../../../protocol/alerts';
import { compareVersions, isSameVersion } from '../../../packages/version-order';
import type { Reachability } from '../model/facts';
import type { VexStatement } from './model';
import { decodePart } from './statement';

/** The justifications that speak of reachability: OpenVEX's four, then CycloneDX's two. */
const BASIS_OF_JUSTIFICATION = new Map<string, Basis>([
  ['component_not_present', 'code_not_loaded'],
  ['vulnerable_code_not_present', 'code_not_loaded'],
  ['vulnerable_code_not_in_execute_path', 'unreachable_from_entrypoint'],
  ['vulnerable_code_cannot_be_controlled_by_adversary', 'no_attacker_controlled_input'],
  ['code_not_present', 'code_not_loaded'],
  ['code_not_reachable', 'unreachable_from_entrypoint'],
]);

export function reachabilityOf(statement: VexStatement): Reachability | undefined {
  if (statement.reachable) return statement.reachable;
  if (statement.status !== 'not_affected') return undefined;
  const basis = BASIS_OF_JUSTIFICATION.get(statement.justification ?? '');
  return basis && { value: false, basis };
}

/** False for a statement that leaves the flaw standing, or the question open. */
export function isReassuring({ status, reachable }: VexStatement): boolean {
  return reachable
    ? reachable.value === false
    : /^(?:not_affected|fixed|resolved|false_positive)/.test(status);
}

/** Why a statement that `reachabilityOf` passes over sets nothing. */
export function whySilent({ status, justification }: VexStatement): string {
  if (status !== 'not_affected') return `The status "${status}" does not speak of reachability.`;
  return justification === undefined
    ? 'It gives no justification, so it does not say whether the code can be reached.'
    : `The justification "${justification}" does not speak of reachability.`;
}

/** Whether a version is the one given, or lies in a range such as `vers:npm/>=1.0|<2.0|3.1`. */
export function coversVersion(ecosystem: string, wanted: string, version: string): boolean {
  if (!wanted.startsWith('vers:')) return isSameVersion(ecosystem, version, wanted);
  const range = wanted.slice(wanted.indexOf('/') + 1).replaceAll(' ', '');
  if (range === '*') return true;
  const constraints = range
    .split('|')
    .filter(Boolean)
    .map((text) => {
      const operator = /^(?:[<>!]=|[<>=])?/.exec(text)?.[0] ?? '';
      const bound = decodePart(text.slice(operator.length));
      return { operator, bound, order: compareVersions(ecosystem, version, bound) };
    })
    .sort((a, b) => compareVersions(ecosystem, a.bound, b.bound));
  const exact = constraints.find(({ order }) => order === 0);
  if (exact) return !['<', '>', '!='].includes(exact.operator);
  const bounds = constraints.filter(({ operator }) => /^[<>]/.test(operator));
  const above = bounds.find(({ order }) => order < 0);
  const below = bounds.findLast(({ order }) => order > 0);
  if (bounds.length === 0) return range !== '' && constraints.every((c) => c.operator === '!=');
  return (above?.operator.startsWith('<') ?? true) && (below?.operator.startsWith('>') ?? true);
}

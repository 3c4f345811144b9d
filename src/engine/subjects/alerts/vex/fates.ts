// Why a statement set nothing.
import { truncate } from '../../../protocol/text';
import { indexClaims, namesNothing, productsOf } from './claims';
import { whySilent } from './meaning';
import {
  type Claim,
  type Fate,
  STAGES,
  type UnusedStatement,
  type VexDocument,
  type VexOutcome,
} from './model';

export type Note = (claim: Claim, stage: Fate['stage'], why?: string) => void;

/** These explain a verdict of one project, so they are told there even if another used the statement. */
const ALWAYS_TOLD = new Set<Fate['stage']>(['product', 'partial', 'conflict']);

export function isFurther(a: Fate, b: Fate | undefined): boolean {
  return b === undefined || STAGES.indexOf(a.stage) > STAGES.indexOf(b.stage);
}

function whyStopped({ statement }: Claim, { stage, why }: Fate): string {
  if (why !== undefined) return why;
  switch (stage) {
    case 'flaw':
      return 'It shares an advisory with an alert, but is not known to be about that alert’s CVE.';
    case 'context':
      return `The alert has no execution context "${statement.context ?? ''}".`;
    case 'version':
      return `It speaks of another version than the one installed: ${truncate((statement.versions ?? statement.packages).join(', '), 200)}.`;
    case 'later':
      return 'A later statement replaces it.';
    default:
      return whySilent(statement);
  }
}

function whyUnmet({ statement }: Claim, isProductOpen: boolean, isIdMet: boolean): string {
  const packages = truncate(statement.packages.join(', '), 200);
  const products = truncate(productsOf(statement).join(', '), 200);
  if (statement.link !== undefined && isIdMet) {
    return `It points into another BOM, or at a component without this flaw: ${truncate(statement.link, 200)}.`;
  }
  if (isProductOpen || statement.link !== undefined) {
    return isIdMet
      ? `It speaks of ${packages || 'another alert'}, and no alert with this id is known to be in that.`
      : 'No alert has this id or an alias of it.';
  }
  if (namesNothing(statement)) {
    return 'It names no product or package, and several projects are open. Add it together with its own report alone.';
  }
  const what = /^pkg:(?:golang|cargo)\//.test(products) ? 'binary' : 'product';
  return `It is about another ${what}, ${products || packages}. If that is this project, give the subject or its file that name.`;
}

/**
 * For each of the projects that the documents serve, the statements to tell of there. One that set
 * nothing anywhere goes to the project that it came nearest to, or else to the first.
 */
export function unusedByProject(
  documents: readonly VexDocument[],
  outcomes: readonly VexOutcome[],
): UnusedStatement[][] {
  const lists = outcomes.map((): UnusedStatement[] => []);
  const tell = (index: number, { position, source, statement }: Claim, why: string): void =>
    void lists[index]?.push({
      position,
      source,
      vulnId: statement.ids[0] ?? '',
      status: statement.status,
      why,
    });
  const nearest = new Map<Claim, Fate & { index: number }>();
  const told = new Set<Claim>();
  const firstWithKey = new Map<string, number>();
  const met = new Set<string>();
  outcomes.forEach(({ fates, keys, metIds }, index) => {
    for (const key of keys) if (!firstWithKey.has(key)) firstWithKey.set(key, index);
    for (const id of metIds) met.add(id);
    for (const [claim, fate] of fates) {
      if (isFurther(fate, nearest.get(claim))) nearest.set(claim, { ...fate, index });
    }
  });
  outcomes.forEach(({ fates }, index) => {
    for (const [claim, fate] of fates) {
      const best = nearest.get(claim);
      // Namesakes of many owners would each be told of every other's statements.
      const isTold = ALWAYS_TOLD.has(fate.stage) && (fate.stage !== 'product' || !told.has(claim));
      if (fate.stage === 'used' || !(isTold || best?.index === index)) continue;
      told.add(claim);
      tell(index, claim, whyStopped(claim, fate));
    }
  });
  for (const claim of indexClaims(documents).claims) {
    if (nearest.has(claim)) continue;
    const [owner] = claim.keys.flatMap((key) => firstWithKey.get(key) ?? []);
    tell(
      owner ?? 0,
      claim,
      whyUnmet(
        claim,
        owner !== undefined,
        claim.ids.some((id) => met.has(id)),
      ),
    );
  }
  return lists.map((list) => list.sort((a, b) => a.position - b.position));
}

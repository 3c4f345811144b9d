import type { Edit } from '../../subjects/alerts/edits';
import { findAlert, indexKeys, keysOf } from '../../subjects/alerts/keys';
import { alertsOf, isScannerOutput } from '../../subjects/alerts/table';
import { excerptThreat } from '../../subjects/alerts/threat-excerpt';
import { at } from '../../base/collections';
import type { SkillFinding } from '../../protocol/findings';
import { evidenceOf } from '../../subjects/alerts/bindings/state';
import { identifyPlaces } from '../../subjects/findings/identity';
import type { AlertsSubject, ServerSubject, SkillSubject, Subject } from '../model';
import type { Snapshot } from '../snapshot';
import { nameOf } from './new-subject';

/** The earlier subject, holding the later one's report. Null when their kinds differ. */
export function asRescan(snapshot: Snapshot, earlier: Subject, later: Subject): Subject | null {
  if (earlier.kind === 'skill' && later.kind === 'skill')
    return nextFindings(markOutdated(earlier, later), later);
  if (earlier.kind === 'mcp_server' && later.kind === 'mcp_server')
    return nextFindings(earlier, later);
  if (earlier.kind !== 'alerts' || later.kind !== 'alerts') return null;
  const { source, addedOn, facts } = earlier;
  const threat = excerptThreat(evidenceOf(snapshot, earlier).threat, alertsOf(facts));
  const { id, name, skillId } = earlier;
  return {
    ...withWorkOf(snapshot, earlier, later),
    id,
    name,
    skillId,
    previous: { source, addedOn, facts, threat },
  };
}

/** Marked now, because a share masks the matched text and could not tell later. */
function markOutdated(earlier: SkillSubject, later: SkillSubject): SkillSubject {
  const byId = ({ findingIds, facts }: SkillSubject): Map<string, SkillFinding> =>
    new Map(findingIds.map((id, index) => [id, at(facts.findings, index)]));
  const [before, after] = [byId(earlier), byId(later)];
  const decisions = earlier.decisions.map((decision) => {
    const [was, is] = [before.get(decision.findingId), after.get(decision.findingId)];
    if (!was || !is) return decision;
    const seen = new Set(identifyPlaces(was));
    return identifyPlaces(is).every((place) => seen.has(place))
      ? decision
      : { ...decision, outdated: true };
  });
  return { ...earlier, decisions };
}

function nextFindings<Findings extends SkillSubject | ServerSubject>(
  earlier: Findings,
  later: Findings,
): Findings {
  const { id, name, source, addedOn, facts, findingIds } = earlier;
  const present = new Set(later.findingIds);
  return {
    ...later,
    id,
    name,
    // Decisions on findings that are gone stay, in case they come back.
    decisions: [...earlier.decisions, ...later.decisions],
    fixed: earlier.fixed.filter((findingId) => present.has(findingId)),
    previous: { source, addedOn, facts, findingIds },
  };
}

/** The later subject with the earlier one's contexts, edits and decisions. */
export function withWorkOf(
  snapshot: Snapshot,
  earlier: AlertsSubject,
  later: AlertsSubject,
): AlertsSubject {
  const { aliases } = evidenceOf(snapshot, earlier).threat;
  const before = alertsOf(earlier.facts);
  const after = alertsOf(later.facts);
  // Only the earlier report may know that its id and the later one's are the same flaw.
  const follow = (key: string): string => {
    const was = indexKeys(before).get(key);
    const is =
      was === undefined ? undefined : findAlert(after, aliases, keysOf(at(before, was), aliases));
    return is === undefined ? key : at(after, is).key;
  };
  const carry = (edits: readonly Edit[]): Edit[] =>
    edits.map(({ targets, ...edit }) => ({
      targets: targets.map(({ context, keys }) => ({ context, keys: keys?.map(follow) ?? null })),
      ...edit,
    }));
  return {
    ...later,
    riskContext: isScannerOutput(later.facts) ? (earlier.riskContext ?? later.riskContext) : null,
    adopted: [...carry(earlier.adopted), ...later.adopted],
    draft: [...carry(earlier.draft), ...later.draft],
    scenarios: earlier.scenarios
      .filter(({ name }) => later.scenarios.every((scenario) => scenario.name !== name))
      .map(({ name, edits }) => ({ name, edits: carry(edits) }))
      .concat(later.scenarios),
    decisions: [...earlier.decisions, ...later.decisions],
  };
}

/** The earlier scan keeps the subject's work, and the later one starts afresh under `id`. */
export function splitRescan(subject: Subject, id: string): readonly [Subject, Subject] | null {
  const fresh = { id, name: nameOf(subject), decisions: [], previous: null };
  if (subject.kind === 'alerts') {
    if (!subject.previous) return null;
    const { threat, ...earlier } = subject.previous;
    return [
      { ...subject, ...earlier, previous: null },
      { ...subject, ...fresh, skillId: null, adopted: [], draft: [], scenarios: [] },
    ];
  }
  const split = <Findings extends SkillSubject | ServerSubject>(
    whole: Findings,
  ): readonly [Findings, Findings] | null =>
    whole.previous && [
      { ...whole, ...whole.previous, fixed: [], previous: null },
      { ...whole, ...fresh, fixed: [] },
    ];
  return split(subject);
}

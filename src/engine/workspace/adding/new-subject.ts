import { isScannerOutput } from '../../subjects/alerts/table';
import { fingerprint } from '../../base/hash';
import { baseName } from '../../base/paths';
import type { Facts } from '../../io/formats/format';
import { identifyServerFindings, identifySkillFindings } from '../../subjects/findings/identity';
import type { Subject } from '../model';
import type { Snapshot } from '../snapshot';

export type SubjectDocument = Facts & { readonly source: string };

/** Opaque, because ids travel in addresses and shares. Adds itself to `taken`. */
export function freshId(seed: string, taken: Set<string>): string {
  let id = fingerprint(seed).slice(0, 8);
  while (taken.has(id)) id = fingerprint(`${id} ${taken.size}`).slice(0, 8);
  taken.add(id);
  return id;
}

export function nameOf({ facts, source }: Pick<Subject, 'facts' | 'source'>): string {
  return (
    facts.name ||
    baseName(source).replace(/(?:\.(?:gz|jsonl?|ya?ml|csv|txt|sarif))+$/i, '') ||
    source
  );
}

export function newSubject(
  { workspace, today }: Snapshot,
  document: SubjectDocument,
  taken: Set<string>,
): Subject {
  const name = nameOf(document);
  const id = freshId(`${document.kind} ${name}`, taken);
  const common = {
    id,
    name,
    role: 'own' as const,
    source: document.source,
    addedOn: today,
    decisions: [],
    previous: null,
  };
  const { kind, facts } = document;
  switch (kind) {
    case 'skill':
      return { kind, ...common, facts, findingIds: identifySkillFindings(facts), fixed: [] };
    case 'mcp_server':
      return { kind, ...common, facts, findingIds: identifyServerFindings(facts), fixed: [] };
    case 'alerts': {
      const riskContext = isScannerOutput(facts) ? workspace.riskContext : null;
      return {
        kind,
        ...common,
        facts,
        skillId: null,
        riskContext,
        evidence: null,
        adopted: [],
        draft: [],
        scenarios: [],
      };
    }
  }
}

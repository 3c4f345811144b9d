import { fingerprint } from '../../base/hash';
import { baseName } from '../../base/paths';
import { kindOf, type Subject, type SubjectDocument } from '../../subjects/table';
import type { Snapshot } from '../state/snapshot';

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
  snapshot: Snapshot,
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
    addedOn: snapshot.today,
    ...(document.foundIn && { foundIn: document.foundIn }),
    decisions: [],
    previous: null,
  };
  return kindOf(document).create(snapshot, common, document.facts);
}

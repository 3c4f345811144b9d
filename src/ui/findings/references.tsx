import type { ReactNode } from 'react';
import { ExternalLink } from '../kit/Text';

function addressOf(reference: string): string | null {
  const weakness = /^CWE-(\d+)$/i.exec(reference)?.[1];
  return weakness ? `https://cwe.mitre.org/data/definitions/${weakness}.html` : reference;
}

/** Null for an empty list, so that `Facts` leaves it out. */
export function referenceLinks(references: readonly string[]): ReactNode {
  if (references.length === 0) return null;
  return (
    <span className="cluster">
      {references.slice(0, 50).map((reference, index) => (
        <ExternalLink key={index} href={addressOf(reference)}>
          {reference}
        </ExternalLink>
      ))}
    </span>
  );
}

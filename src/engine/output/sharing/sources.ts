// Swaps a subject's source files for the one line that each finding points to.
import type { ServerFacts } from '../../subjects/server/model';
import type { SkillFacts } from '../../subjects/skill/model';
import type { Location } from '../../protocol/findings';
import { truncate } from '../../protocol/text';
import { excerptAt } from '../../subjects/findings/source';
import type { Masker } from './masker';

const SNIPPET_LENGTH = 400;

/** Masked before it is cut, so that no secret is cut out of the shape that gives it away. */
function snippetAt(
  files: Parameters<typeof excerptAt>[0],
  place: Location,
  mask: Masker,
): string | undefined {
  const { firstLine, lines } = excerptAt(files, place);
  const text =
    place.snippet ?? (place.line === null ? undefined : lines[place.line - firstLine]?.trim());
  return text && truncate(mask.text(text), SNIPPET_LENGTH);
}

export function skillWithoutSource(facts: SkillFacts, mask: Masker): SkillFacts {
  const snipped = <Place extends Location>(place: Place): Place => ({
    ...place,
    snippet: snippetAt(facts.files, place, mask),
  });
  return {
    ...facts,
    files: facts.files.map(({ text, ...file }) => file),
    findings: facts.findings.map((finding) => ({
      ...finding,
      locations: finding.locations.map(snipped),
      flow: finding.flow?.map(snipped),
    })),
    inventory: facts.inventory && {
      ...facts.inventory,
      observed: facts.inventory.observed.map(({ location: { snippet, ...location }, ...rest }) => ({
        ...rest,
        location,
      })),
    },
  };
}

export function serverWithoutSource(facts: ServerFacts, mask: Masker): ServerFacts {
  return {
    ...facts,
    sourceFiles: [],
    findings: facts.findings.map((finding) => {
      const snippet = finding.location && snippetAt(facts.sourceFiles, finding.location, mask);
      return snippet ? { ...finding, evidence: { snippet, ...finding.evidence } } : finding;
    }),
  };
}

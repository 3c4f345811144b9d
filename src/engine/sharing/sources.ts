// Swaps a subject's source files for the one line that each finding points to.
import { getOrCreate } from '../common/collections';
import type { ServerFacts } from '../servers/model';
import type { Location, SkillFacts } from '../skills/model';
import { truncate } from '../terms/text';
import type { Masker } from './masker';

const SNIPPET_LENGTH = 400;
/** How much of a long line is masked before it is cut, so that no secret is cut out of shape. */
const MASKED_LENGTH = 4000;

type Snip = (place: Location) => string | undefined;

function snipper(files: readonly { path: string; text?: string }[], mask: Masker): Snip {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const lines = new Map<string, string[]>();
  return ({ file, line, snippet }) => {
    const source = getOrCreate(lines, file, () => texts.get(file)?.split(/\r?\n/) ?? []);
    const text = snippet ?? (line === null ? undefined : source[line - 1]?.trim());
    return text && truncate(mask.text(text.slice(0, MASKED_LENGTH)), SNIPPET_LENGTH);
  };
}

export function skillWithoutSource(facts: SkillFacts, mask: Masker): SkillFacts {
  const snip = snipper(facts.files, mask);
  const snipped = <Place extends Location>(place: Place): Place => ({
    ...place,
    snippet: snip(place),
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
  const snip = snipper(facts.sourceFiles, mask);
  return {
    ...facts,
    sourceFiles: [],
    findings: facts.findings.map((finding) => {
      const snippet = finding.location && snip(finding.location);
      return snippet ? { ...finding, evidence: { snippet, ...finding.evidence } } : finding;
    }),
  };
}

// A finding's identity rests on what was found, never on a line number or a producer's own id.
import { fingerprint } from '../../base/hash';
import type { ServerFacts } from '../server/model';
import type { SkillFacts } from '../skill/model';
import type { SkillFinding } from '../../protocol/findings';
import { sourceLines } from './source';

const LINE_REFERENCE = /\blines? \d+|(?<=\.\w{1,8}):\d+/gi;
const FOLDERS = /(?<!\S)\S*[\\/]/g;

export function identifySkillFindings({ findings }: SkillFacts): string[] {
  return numberRepeats(
    findings.map(({ ruleId, message, locations: [first] }) =>
      [ruleId, first?.file ?? '', squeeze(first?.snippet ?? message)].join('\n'),
    ),
  );
}

/** The identity rests on a finding's first place; these tell all of its places apart. */
export function identifyPlaces({ locations }: SkillFinding): string[] {
  return locations.map(({ file, snippet = '' }) => `${file}\n${squeeze(snippet)}`);
}

export function identifyServerFindings({ findings, sourceFiles }: ServerFacts): string[] {
  return numberRepeats(
    findings.map(({ analyzer, title, tool, location }) => {
      // The tool says where it is. Without one, the line's text tells like findings apart.
      const line =
        tool === null &&
        location?.line &&
        sourceLines(sourceFiles, location.file)?.[location.line - 1];
      const file = location?.file.replace(FOLDERS, '') ?? '';
      const what = title.replace(LINE_REFERENCE, '').replace(FOLDERS, '');
      return [analyzer, squeeze(what), tool ?? '', file, squeeze(line || '')].join('\n');
    }),
  );
}

function squeeze(text: string): string {
  return text.slice(0, 1000).replace(/\s+/g, ' ').trim();
}

function numberRepeats(descriptions: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return descriptions.map((description) => {
    const id = fingerprint(description);
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  });
}

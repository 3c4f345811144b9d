import { at } from '../../base/collections';
import { ACCEPTED } from '../../protocol/decisions';
import { INCONCLUSIVE } from '../../protocol/integrity';
import { numberRepeats, squeeze, urlsIn } from '../findings/identity';
import type { Scoring } from '../findings/scoring';
import { sourceLines } from '../findings/source';
import type { Wording } from '../kind/card';
import { skillScoring } from '../skill/scoring';
import { SERVER_GATES } from './gates/table';
import type { ServerAssessment } from './model/assessment';
import type { ServerFacts } from './model/facts';
import { assessServer } from './score/assess';

const LINE_REFERENCE = /\blines? \d+|(?<=\.\w{1,8}):\d+/gi;

const FOLDERS = /(?<!\S)\S*[\\/]/g;

export const serverScoring: Scoring<ServerFacts, ServerAssessment> = {
  gates: SERVER_GATES,
  assess: assessServer,
  shape: ({ score, grade, categories, inconclusive }) => ({
    score: score.overall,
    verdict: inconclusive === null ? grade : INCONCLUSIVE,
    categories,
  }),
  word: wordServer,
  basis: ({ score }) => new Map(Object.entries(score.basis)),
  scannedAt: ({ scannedAt }) => scannedAt,
  identify: (facts) =>
    facts.scan ? skillScoring.identify(facts.scan) : identifyServerFindings(facts),
  behaviour: (facts, index) =>
    facts.scan ? skillScoring.behaviour(facts.scan, index) : serverBehaviour(facts, index),
  describe({ facts, assessment }, index, path) {
    const { title, analyzer, tool } = at(facts.findings, index);
    const { severity, category, points } = at(assessment.findings, index);
    const place = tool ?? path.slice(path.lastIndexOf('/') + 1);
    return {
      severity,
      title,
      rule: facts.scan?.findings[index]?.ruleId ?? analyzer,
      category,
      place,
      points,
    };
  },
  locations({ findings, scan }, index) {
    if (scan) return at(scan.findings, index).locations;
    const {
      location,
      evidence: { snippet },
    } = at(findings, index);
    if (!location) return [];
    return [typeof snippet === 'string' ? { ...location, snippet } : location];
  },
  keywords: ({ findings }, index) => at(findings, index).description,
  files: ({ sourceFiles, scan }) => scan?.files ?? sourceFiles,
  packageOf: ({ scan }) => scan,
};

function wordServer(
  { grade, score, inconclusive }: ServerAssessment,
  reason: string,
  whole: ServerAssessment | null,
): Wording {
  const tone =
    grade === 'D' || grade === 'F'
      ? 'danger'
      : grade === 'C' || score.basis.high > 0
        ? 'caution'
        : 'ok';
  if (whole && tone === 'ok' && inconclusive === null) {
    const lower =
      whole.score.overall < score.overall
        ? ` With what was dismissed, it scores ${whole.score.overall} (grade ${whole.grade}).`
        : '';
    return { verdict: ACCEPTED, reason: reason + lower, tone: 'caution' };
  }
  // What was found is bad news whatever was missed, but a grade would speak for the whole.
  return { verdict: inconclusive === null ? `Grade ${grade}` : INCONCLUSIVE, reason, tone };
}

function identifyServerFindings({ findings, sourceFiles }: ServerFacts): string[] {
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

function serverBehaviour({ findings, sourceFiles, tools }: ServerFacts, index: number): string[] {
  const { description, evidence, location, tool } = at(findings, index);
  const line = location?.line && sourceLines(sourceFiles, location.file)?.[location.line - 1];
  // Where no line is at hand, the finding rests on what the tool tells the model.
  const basis = line || tools.find(({ name }) => name === tool)?.description;
  const quoted = Object.values(evidence).filter((value) => typeof value === 'string');
  const said = [description, ...quoted].map((text) =>
    squeeze(text.replace(LINE_REFERENCE, '').replace(FOLDERS, '')),
  );
  return [squeeze(basis ?? ''), ...said, ...urlsIn([description, ...quoted].join(' '))];
}

import { at } from '../../base/collections';
import { normalisePath } from '../../base/reported-paths';
import type { Location } from '../../protocol/findings';
import type { KindName } from '../../protocol/kinds';
import { type FindingsResult, snippetAt, triageMembers } from '../findings/exports';
import type { Members } from '../kind/exports';
import type { Masker } from '../masking/masker';
import type { SkillAssessment } from './model/assessment';
import type { SkillFacts } from './model/facts';

/** Of any kind that is scored as a skill is, so that such a kind can write the same parts. */
export type SkillResult = FindingsResult<KindName, SkillFacts, SkillAssessment>;

/** The members that any scanned package has, with its findings not yet masked. */
export function packageMembers(
  facts: SkillFacts,
  rows: SkillResult['rows'],
  mask: Masker,
): Members & { findings: Members[] } {
  const place = ({ file, line, endLine, snippet }: Location): Members => ({
    file,
    line,
    end_line: endLine,
    snippet,
  });
  const filesThatAre = (status: string): typeof facts.files =>
    facts.files.filter((file) => file.status === status);
  const findings = facts.findings.map((finding, index) => ({
    rule_id: finding.ruleId,
    severity: finding.severity,
    message: finding.message,
    locations: finding.locations.map(place),
    family: finding.family,
    reason: finding.reason,
    remedy: finding.remedy,
    references: finding.references,
    confidence: finding.certainty ?? finding.confidence,
    decoded: finding.decoded,
    flow: finding.flow?.map((step) => ({ step: step.step, ...place(step) })),
    ...triageMembers(at(rows, index)),
  }));
  return {
    ...(facts.within && { [facts.within.kind]: mask.text(facts.within.name) }),
    findings,
    passages: mask.data(facts.passages),
    inventory: mask.data(
      facts.inventory && {
        declared: facts.inventory.declared,
        observed: facts.inventory.observed.map(({ kind, value, location: { file, line } }) => ({
          kind,
          value,
          file,
          line,
        })),
      },
    ),
    coverage: mask.data({
      files: facts.files.length,
      inspected: filesThatAre('inspected').length,
      inert: filesThatAre('inert').length,
      not_inspected: filesThatAre('not_inspected').map(({ path, reason }) => ({ path, reason })),
    }),
  };
}

export function skillMembers({ facts, assessment, rows }: SkillResult, mask: Masker): Members {
  const { findings, ...members } = packageMembers(facts, rows, mask);
  return {
    risk_assessment: assessment.risk,
    formula: assessment.sum.formula,
    published_risk_assessment: assessment.published ?? assessment.sum.result,
    max_issue_severity: assessment.worstSeverity,
    has_executable_scripts: facts.hasExecutableScripts,
    caveat: mask.data(assessment.caveat),
    categories: assessment.categories,
    findings: mask.data(findings),
    ...members,
  };
}

const ARCHIVE = /\.(?:zip|skill|tar|tgz|gz|whl|mcpb|dxt)(?:\/|$)/i;

/** Known only for a skill that Riskdeck itself read from a folder. */
export function skillFolder(subject: Pick<SkillResult, 'facts' | 'card'>): string {
  if (subject.facts.origin.producer !== 'riskdeck') return '';
  const source = normalisePath(subject.card.source);
  if (ARCHIVE.test(source) || source === '-') return '';
  const folder = source.replace(/[^/]*\.md$/i, '');
  return folder === '' ? '' : `${folder}/`;
}

export function skillWithoutSource<Facts extends SkillFacts>(facts: Facts, mask: Masker): Facts {
  const snipped = <Place extends Location>(place: Place): Place => ({
    ...place,
    snippet: snippetAt(facts.files, place, mask),
  });
  return {
    ...facts,
    files: facts.files.map(({ text, ...file }) => file),
    // The hash of a short file would let a password in it be guessed.
    contents: facts.contents && { ...facts.contents, parts: undefined },
    findings: facts.findings.map(({ acts, ...finding }) => ({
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

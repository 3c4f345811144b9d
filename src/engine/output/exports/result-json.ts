import type { Masker } from '../sharing/masker';
import type { Location } from '../../protocol/findings';
import { at } from '../../base/collections';
import type { Results, ServerResult, SkillResult, SubjectResult } from '../../workspace/results';
import type { FindingRow } from '../../protocol/views/rows';
import { EVERY_KIND, maskerFor, type TextExport } from './export';
import { jsonDocument, streamedObjects } from './json-text';
import { responseMembers } from './verdicts';

type Members = Record<string, unknown>;

export const resultJson: TextExport = {
  id: 'json',
  label: 'Result JSON',
  purpose: 'Every score, finding and verdict, for scripts',
  role: 'report',
  extension: '.json',
  mimeType: 'application/json',
  kinds: EVERY_KIND,
  output: 'text',
  write: ({ results, everySubject }) => write(results, maskerFor(results, everySubject)),
};

function write({ subjects, problems }: Results, mask: Masker): Iterable<string> {
  return jsonDocument({
    format: 'riskdeck-result',
    version: 1,
    subjects: streamedObjects(subjects.map((subject) => subjectMembers(subject, mask))),
    gate_violations: subjects.flatMap(({ card, gates }) =>
      gates
        .filter(({ passed }) => !passed)
        .map(({ gate, message }) => ({
          source: mask.id(card.source),
          gate,
          message: mask.text(message),
        })),
    ),
    problems: problems.map(({ source, level, message }) => ({
      source: mask.id(source),
      level,
      message: mask.secrets(message),
    })),
  });
}

function subjectMembers(subject: SubjectResult, mask: Masker): Members {
  const { card } = subject;
  const { integrity, inconclusive } = subject.kind === 'alerts' ? subject.view : subject.assessment;
  const common = {
    kind: subject.kind,
    name: mask.text(card.name),
    source: mask.id(card.source),
    integrity: mask.data(integrity),
    verdict: card.verdict,
    reason: mask.text(card.reason),
    inconclusive: mask.data(inconclusive),
  };
  switch (subject.kind) {
    case 'skill':
      return { ...common, ...skillMembers(subject, mask) };
    case 'mcp_server':
      return { ...common, ...serverMembers(subject, mask) };
    case 'alerts':
      return {
        ...common,
        accounting: subject.view.accounting,
        open_buckets: subject.view.openBuckets,
        ...responseMembers(subject, mask, { decisions: true }),
      };
  }
}

function skillMembers({ facts, assessment, rows }: SkillResult, mask: Masker): Members {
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
    confidence: finding.confidence,
    decoded: finding.decoded,
    flow: finding.flow?.map((step) => ({ step: step.step, ...place(step) })),
    ...triageMembers(at(rows, index)),
  }));
  return {
    risk_assessment: assessment.risk,
    formula: assessment.sum.formula,
    published_risk_assessment: assessment.published ?? assessment.sum.result,
    max_issue_severity: assessment.worstSeverity,
    has_executable_scripts: facts.hasExecutableScripts,
    caveat: mask.data(assessment.caveat),
    categories: assessment.categories,
    findings: mask.data(findings),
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

function serverMembers({ facts, assessment, rows }: ServerResult, mask: Masker): Members {
  const findings = facts.findings.map(({ traits, ...finding }, index) => ({
    ...finding,
    ...triageMembers(at(rows, index)),
  }));
  return {
    score: assessment.score,
    score_breakdown: assessment.score_breakdown,
    score_v2: mask.data(assessment.score_v2),
    summary: assessment.summary,
    display_summary: assessment.display_summary,
    scan_scope: mask.id(facts.scanScope),
    grade: assessment.grade,
    posture: assessment.posture,
    caveat: mask.data(assessment.caveat),
    categories: assessment.categories,
    uncategorised: assessment.uncategorised,
    tiles: assessment.tiles,
    findings: mask.data(findings),
  };
}

function triageMembers({ category, points, decision, dismissed }: FindingRow): Members {
  return { category, points, decision, dismissed };
}

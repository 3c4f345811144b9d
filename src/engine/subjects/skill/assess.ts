import { getOrCreate } from '../../base/collections';
import type { Integrity } from '../../protocol/integrity';
import { counted } from '../../protocol/text';
import type { RiskAssessment, SkillAssessment } from './model/assessment';
import type { SkillFacts, SkillspectorOrigin } from './model/facts';
import {
  bandOf,
  type Entry,
  entriesOf,
  publishedSum,
  withholdSafe,
  worstSeverity,
} from './model/score';
import { skillspectorSum } from './skillspector/sum';
import { type Verification, verifyReport } from './skillspector/verify';
import { scoreCategories } from '../findings/categories';

type Scored = Omit<SkillAssessment, 'worstSeverity' | 'categories' | 'uncategorised'>;

const verifications = new WeakMap<SkillFacts, Verification>();

/**
 * Scores a skill. `without` holds the indices of findings that a decision or a what-if leaves out;
 * `integrity` always describes the whole report. A package of several parts knows its `least` score,
 * and may have a `gap` of its own.
 */
export function assessSkill(
  facts: SkillFacts,
  without?: ReadonlySet<number>,
  { least, gap }: { least?: number; gap?: string } = {},
): SkillAssessment {
  const entries = entriesOf(facts, without);
  const { origin } = facts;
  const scored =
    origin.producer === 'skillspector'
      ? scoreReport(facts, origin, entries)
      : scorePublished(facts, entries, least);
  const inconclusive = [coverageGap(facts), gap].filter(Boolean).join(' ') || scored.inconclusive;
  const shown = (risk: RiskAssessment): RiskAssessment =>
    inconclusive === null ? risk : withholdSafe(risk);
  return {
    ...scored,
    risk: shown(scored.risk),
    sum: { ...scored.sum, result: shown(scored.sum.result) },
    published: scored.published && shown(scored.published),
    worstSeverity: worstSeverity(entries),
    ...scoreCategories(entries.map(({ finding }) => finding)),
    inconclusive,
  };
}

function scorePublished(facts: SkillFacts, entries: readonly Entry[], least?: number): Scored {
  const sum = publishedSum(facts, entries, least);
  const explanation =
    facts.origin.producer === 'riskdeck'
      ? 'Scanned by Riskdeck and scored by the published formula.'
      : 'No score is stated, so it is computed by the published formula.';
  return {
    risk: sum.result,
    integrity: { status: 'computed', explanation, differences: [] },
    sum,
    published: null,
    inconclusive: null,
    caveat: null,
  };
}

function scoreReport(
  facts: SkillFacts,
  origin: SkillspectorOrigin,
  entries: readonly Entry[],
): Scored {
  const { integrity, reading, stated } = getOrCreate(verifications, facts, () =>
    verifyReport(facts, origin),
  );
  const sum = skillspectorSum(facts, entries, reading);
  const edited = entries.length < entriesOf(facts).length;
  // A score that the findings do not explain cannot be shown to fall when some of them go.
  const unexplained =
    origin.listing !== 'whole' || (integrity.status === 'unverifiable' && entries.length > 0);
  const held = edited && unexplained && stated !== null;
  const risk = stated && (!edited || held) ? stated : sum.result;
  // A stated score can also be milder in its words than in its number.
  const worse = bandOf(Math.max(risk.score, sum.result.score));
  const understated =
    integrity.status === 'unverifiable' &&
    (risk.score < worse.score ||
      (risk.recommendation === 'SAFE' && worse.recommendation !== 'SAFE'));
  const unlisted = whyUnlisted(facts, origin, integrity);
  const comparable = reading.formula !== 'linear' && origin.listing !== 'summary';
  return {
    risk,
    integrity,
    sum,
    ...(understated && { recomputed: { risk: worse } }),
    ...(unlisted !== null && { unlisted: true }),
    ...(origin.listing === 'summary' && !origin.stated && { unscanned: true }),
    published: comparable ? publishedSum(facts, entries).result : null,
    inconclusive: understated
      ? `The stated score of ${risk.score} cannot be checked, and the findings give ${sum.result.score} by the newest known formula.`
      : unlisted,
    caveat: held
      ? 'The stated score cannot be worked out from the listed findings, so leaving some out does not lower it.'
      : origin.format === 'sarif'
        ? 'SARIF does not say which files are executable, so the score is an estimate. The JSON report gives the exact one.'
        : null,
  };
}

function whyUnlisted(
  { findings }: SkillFacts,
  { listing, stated, statedFindings }: SkillspectorOrigin,
  { status }: Integrity,
): string | null {
  if (listing === 'summary') {
    const what = statedFindings
      ? `It states ${counted(statedFindings, 'finding')} and lists none.`
      : 'It does not show what was read or found.';
    return `The report gives only totals. ${what} Scan this skill on its own.`;
  }
  const claimsFindings =
    stated !== null && (stated.score > 0 || (stated.max_issue_severity ?? 'NONE') !== 'NONE');
  return findings.length === 0 && claimsFindings && status !== 'verified'
    ? 'The report’s result implies findings, and it lists none. Scan this skill again.'
    : null;
}

export function coverageGap({ files, origin }: SkillFacts): string | null {
  if (origin.producer === 'skillspector' && origin.incomplete !== null) return origin.incomplete;
  const unread = files.filter(({ status }) => status === 'not_inspected');
  const [first] = unread;
  if (!first) return null;
  const example = first.reason ? `${first.path}: ${first.reason}` : first.path;
  const among = unread.length > 1 ? 'among them ' : '';
  return `${counted(unread.length, 'file was', 'files were')} not inspected (${among}${example.replace(/\.$/, '')}).`;
}

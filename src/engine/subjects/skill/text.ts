import { at, groupBy } from '../../base/collections';
import { ACCEPTED } from '../../protocol/decisions';
import { counted, formatCount } from '../../protocol/text';
import { countBySeverity, writeFindings } from '../findings/text';
import type { Fact, Sheet } from '../kind/sheet';
import { trustFacts, writeDifferences } from '../kind/text';
import type { SkillResult } from './exports';

const CAPABILITY_LABELS = {
  commands: 'Runs',
  hosts: 'Reaches',
  variables: 'Reads',
  writes: 'Writes',
  packages: 'Installs',
} as const;

const VALUES_SHOWN = 8;

export function writeSkill(sheet: Sheet, { card, facts, assessment, rows }: SkillResult): void {
  const { risk, sum, published, integrity } = assessment;
  const terms = sum.terms.map(({ label, value }) => `${label}: ${value}`).join('; ');
  const skipped = facts.files.filter(({ status }) => status === 'not_inspected');
  const capabilities = groupBy(facts.inventory?.observed ?? [], ({ kind }) => kind);
  const worded = ({ recommendation }: typeof risk): string =>
    recommendation === 'SAFE' && card.verdict === ACCEPTED ? 'ACCEPTED' : recommendation;
  sheet.facts([
    ['Risk score', `${risk.score} of 100 (lower is better): ${risk.severity}, ${worded(risk)}`],
    ['Sum', rows.length > 0 ? `${sum.formula}. ${terms}` : null],
    ['Published', published && `${published.score}, ${worded(published)} by the published formula`],
    ['Findings', assessment.unlisted ? 'Not listed' : countBySeverity(rows)],
    ...trustFacts(integrity, assessment.inconclusive, card.reason),
    ['Note', assessment.caveat],
    [
      'Coverage',
      facts.inventory &&
        `${counted(facts.files.length, 'file')}, ${skipped.length > 0 ? formatCount(skipped.length) : 'none'} left uninspected`,
    ],
    ...[...capabilities].map(([kind, observed]): Fact => {
      const shown = observed.slice(0, VALUES_SHOWN).map(({ value }) => value);
      const more = observed.length - shown.length;
      return [CAPABILITY_LABELS[kind], shown.join(', ') + (more > 0 ? ` and ${more} more` : '')];
    }),
  ]);
  writeDifferences(sheet, integrity);
  writeFindings(sheet, rows, (index) => at(facts.findings, index).remedy);
  sheet.list(
    'Not inspected',
    skipped.map(({ path, reason }) => ({ cells: [path], notes: reason ? [reason] : [] })),
  );
}

import { ALL_ROWS } from '../../protocol/query';
import type { Session } from '../../workspace/session';
import { maskerFor } from '../exports/export';
import { resultsOf } from '../exports/results';
import { quoting, UNTRUSTED_NOTICE } from './untrusted';

const SUBJECTS_SHOWN = 10;
const FINDINGS_SHOWN = 10;
const PROBLEMS_SHOWN = 5;

/** The verdicts on all that a scan found, with the worst subjects' first findings. */
export function summariseScan(session: Session): object {
  const results = resultsOf(session);
  const quote = quoting(maskerFor(results));
  const rank = ({ tone }: { tone: string }): number =>
    Number(tone === 'ok') - Number(tone === 'danger');
  const worstFirst = results.subjects.toSorted((a, b) => rank(a.card) - rank(b.card));
  const subjects = worstFirst.slice(0, SUBJECTS_SHOWN).map(({ card, inconclusive }) => {
    const { total, rows } = session.queries.rows(card.id, ALL_ROWS, 0, FINDINGS_SHOWN);
    const findings = rows
      .filter((row) => row.kind === 'finding')
      .map(({ severity, rule, title, place }) => ({
        severity,
        rule: quote(rule),
        title: quote(title),
        place: quote(place),
      }));
    return {
      kind: card.kind,
      verdict: card.verdict,
      score: card.score,
      findings_total: total,
      untrusted: {
        name: quote(card.name),
        reason: quote(card.reason, 400),
        inconclusive: inconclusive && quote(inconclusive, 400),
        findings,
      },
    };
  });
  const problems = results.problems.slice(0, PROBLEMS_SHOWN);
  return {
    notice: UNTRUSTED_NOTICE,
    subjects_total: results.subjects.length,
    subjects,
    problems_total: results.problems.length,
    untrusted: {
      problems: problems.map(({ source, message }) => quote(`${source}: ${message}`, 400)),
    },
  };
}

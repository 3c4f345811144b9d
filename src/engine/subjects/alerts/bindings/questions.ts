import {
  ASSET_UNKNOWNS,
  bucketOf,
  type Inputs,
  REACHABILITY,
  THREAT,
  type Unknown,
  withAnswer,
} from '../advice/unknowns';
import { describeContext } from '../table/describe';
import { judgementAt } from '../table/cohorts';
import { noBuckets } from '../table/figures';
import { at, getOrCreate, groupBy } from '../../../base/collections';
import { remember } from '../../../base/remember';
import type { Bucket } from '../../../protocol/alerts';
import { type RowQuery, rowsWhere } from '../../../protocol/query';
import { NO_CONTEXT } from '../../lists/list';
import { packageColumn } from './columns';
import { inputsAt } from './detail';
import type { BindingsState } from './state';
import { isEditable } from '../model/facts';
import type { BatchQuestion } from './views';

const QUESTIONS_SHOWN = 12;
/** Only the packages with the most REVIEW verdicts can make the list, so only they are re-scored. */
const PACKAGES_TRIED = 200;

/** Missing evidence, ranked by how many REVIEW verdicts an answer would resolve. */
export const batchQuestions = remember((state: BindingsState): BatchQuestion[] => {
  if (!isEditable(state.subject.facts)) return [];
  const { table } = state;
  const { layout } = table;
  const reviews = [...layout.contexts.keys()].filter(
    (row) => judgementAt(table, row).bucket === 'REVIEW',
  );
  // Rows with the same judgement have inputs that the rubric cannot tell apart.
  const cases = new Map<object, Inputs>();
  const inputsOf = (row: number): Inputs =>
    getOrCreate(cases, judgementAt(table, row), () => inputsAt(table, row));
  const ask = (
    unknown: Unknown,
    rows: readonly number[],
    question: string,
    filters: RowQuery['filters'],
  ): BatchQuestion =>
    tryAnswers(
      unknown,
      rows.map(inputsOf).filter(unknown.isOpen),
      question,
      rowsWhere({ bucket: ['REVIEW'], ...filters }),
    );

  const questions = [ask(THREAT, reviews, THREAT.question, { gap: ['threat'] })];
  const packages = packageColumn(layout);
  const byPackage: { context: string; name: string; rows: number[] }[] = [];
  for (const [context, rows] of groupBy(reviews, (row) => at(layout.contexts, row))) {
    for (const unknown of ASSET_UNKNOWNS) {
      const question = `${unknown.question.slice(0, -1)} in ${describeContext(context)}?`;
      questions.push(
        ask(unknown, rows, question, {
          context: [context || NO_CONTEXT],
          unknown: [unknown.topic],
        }),
      );
    }
    const undetermined = rows.filter((row) => REACHABILITY.isOpen(inputsOf(row)));
    for (const [name, members] of groupBy(undetermined, (row) => at(packages, row)))
      byPackage.push({ context, name, rows: members });
  }
  byPackage.sort((a, b) => b.rows.length - a.rows.length);
  for (const { context, name, rows } of byPackage.slice(0, PACKAGES_TRIED)) {
    const question = `Is the vulnerable code of ${name.slice(name.indexOf(':') + 1)} reachable${context && ` in ${context}`}?`;
    questions.push(
      ask(REACHABILITY, rows, question, {
        context: [context || NO_CONTEXT],
        package: [name],
        basis: ['undetermined'],
      }),
    );
  }
  const worth = ({ settlesAtLeast, settlesAtMost }: BatchQuestion): number =>
    settlesAtLeast + settlesAtMost;
  return questions
    .filter(({ settlesAtMost }) => settlesAtMost > 0)
    .sort((a, b) => worth(b) - worth(a) || b.settlesAtLeast - a.settlesAtLeast)
    .slice(0, QUESTIONS_SHOWN);
});

function tryAnswers(
  unknown: Unknown,
  open: readonly Inputs[],
  question: string,
  query: RowQuery,
): BatchQuestion {
  const answers = unknown.answers.map((answer) => {
    const buckets = noBuckets();
    const outcomes = new Map<Inputs, Bucket>();
    for (const inputs of open)
      buckets[getOrCreate(outcomes, inputs, () => bucketOf(withAnswer(inputs, answer)))]++;
    return { label: answer.label, buckets, patch: answer.patch };
  });
  const settled = answers.map(({ buckets }) => open.length - buckets.REVIEW);
  const { topic } = unknown;
  return {
    question,
    topic: topic === 'threat' || topic === 'reachability' ? topic : 'asset',
    query,
    reviews: open.length,
    settlesAtLeast: Math.min(...settled),
    settlesAtMost: Math.max(...settled),
    answers,
  };
}

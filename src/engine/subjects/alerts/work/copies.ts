// Two copies of one subject, in all but their records.
import { unique } from '../../../base/collections';
import { isSameJson } from '../../../base/equal';
import { counted } from '../../../protocol/text';
import { latestOfEach, mergeLists } from '../../kind/merge';
import type { AlertsSubject } from '../bindings/subject';
import type { Edit } from '../model/edits';
import { isReachRecord } from './ledgers';

function overrides({ adopted }: AlertsSubject): Edit[] {
  return adopted.filter((edit) => !isReachRecord(edit));
}

export function joinTabs(
  base: AlertsSubject,
  mine: AlertsSubject,
  theirs: AlertsSubject,
): Partial<AlertsSubject> {
  const scenarios = mergeLists(base.scenarios, mine.scenarios, theirs.scenarios);
  return {
    adopted: mergeLists(overrides(base), overrides(mine), overrides(theirs)),
    scenarios: latestOfEach(scenarios, ({ name }) => name),
  };
}

export function joinCopy(
  own: AlertsSubject,
  theirs: AlertsSubject,
  note: (sentence: string) => void,
): AlertsSubject {
  let subject = own;
  const take = (fields: Partial<AlertsSubject>, what: string): void => {
    subject = { ...subject, ...fields };
    note(`${own.name} takes ${what}.`);
  };
  if (!isSameJson([own.riskContext, overrides(own)], [theirs.riskContext, overrides(theirs)])) {
    // Work belongs to the contexts that it was done in.
    const isUntouched = !own.riskContext && own.adopted.length + own.decisions.length === 0;
    if (isUntouched)
      take(
        { riskContext: theirs.riskContext, adopted: overrides(theirs) },
        'the file’s execution contexts',
      );
    else note(`The file’s execution contexts or overrides for ${own.name} differ. Yours stay.`);
  }
  const names = new Set(own.scenarios.map(({ name }) => name));
  const scenarios = theirs.scenarios.filter(({ name }) => !names.has(name));
  if (scenarios.length > 0)
    take({ scenarios: [...own.scenarios, ...scenarios] }, counted(scenarios.length, 'scenario'));
  // The rest was worked out for one scan, and holds for no other.
  if (!isSameJson(own.facts, theirs.facts)) return subject;
  const { project, reports } = theirs;
  const isSameBinding = isSameJson(subject.riskContext, theirs.riskContext);
  if (project && isSameBinding && project.date > (own.project?.date ?? ''))
    take({ project }, `the evidence from ${project.name}`);
  const products = unique([...(own.products ?? []), ...(theirs.products ?? [])]);
  if (products.length > (own.products?.length ?? 0))
    take({ products }, 'the file’s names for it in VEX');
  return reports && !own.reports ? { ...subject, reports } : subject;
}

// Two copies of one subject, in all but their records.
import { unique } from '../../../base/collections';
import { canonicalJson, isSameJson } from '../../../base/equal';
import { fingerprint } from '../../../base/hash';
import { counted } from '../../../protocol/text';
import { latestOfEach, mergeLists, saysMore } from '../../kind/merge';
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

function settingsOf(subject: AlertsSubject): unknown {
  return [subject.riskContext, overrides(subject)];
}

function workOf(subject: AlertsSubject): string {
  const records = [...subject.adopted, ...subject.decisions].map(({ stamp }) => stamp?.id ?? '');
  return fingerprint(canonicalJson([settingsOf(subject), unique(records).sort()]));
}

/** Work belongs to the contexts that it was done in, so these stay once there is any. */
function hasOwnWork(subject: AlertsSubject): boolean {
  const { riskContext, adopted, decisions, mergedWork } = subject;
  return (!!riskContext || adopted.length + decisions.length > 0) && mergedWork !== workOf(subject);
}

/** Theirs that differ from all of one's own. One whose name is taken gets a number. */
function newScenarios(own: AlertsSubject, theirs: AlertsSubject): AlertsSubject['scenarios'] {
  const names = new Set(own.scenarios.map(({ name }) => name));
  return theirs.scenarios.flatMap(({ name: given, edits }) => {
    if (own.scenarios.some((one) => one.name.startsWith(given) && isSameJson(one.edits, edits)))
      return [];
    let name = given;
    for (let number = 2; names.has(name); number++) name = `${given} (${number})`;
    names.add(name);
    return { name, edits };
  });
}

export function joinCopy(
  own: AlertsSubject,
  merged: AlertsSubject,
  theirs: AlertsSubject,
  note: (sentence: string) => void,
): AlertsSubject {
  let subject = merged;
  const take = (fields: Partial<AlertsSubject>, what: string): void => {
    subject = { ...subject, ...fields };
    note(`${own.name} takes ${what}.`);
  };
  const isOwn = hasOwnWork(own);
  if (!isOwn && saysMore(settingsOf(theirs), settingsOf(own))) {
    const adopted = [...overrides(theirs), ...merged.adopted.filter(isReachRecord)];
    take({ riskContext: theirs.riskContext, adopted }, 'the file’s execution contexts');
  } else if (!isSameJson(settingsOf(own), settingsOf(theirs))) {
    note(`The file’s execution contexts or overrides for ${own.name} differ. Yours stay.`);
  }
  if (!isOwn && subject !== own) subject = { ...subject, mergedWork: workOf(subject) };
  const scenarios = newScenarios(own, theirs);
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

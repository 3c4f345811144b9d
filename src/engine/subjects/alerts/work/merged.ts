// A project that several scanners' reports make up.
import { at, groupBy, unique } from '../../../base/collections';
import { latestOfEach } from '../../kind/merge';
import { bindingsState, evidenceOf } from '../bindings/state';
import type { AlertsSubject, AlertsWorld } from '../bindings/subject';
import type { RiskContext } from '../contexts/model';
import { findAlerts, keysOf } from '../import/keys';
import { mergeAlertFacts } from '../import/merge';
import { isScannerOutput } from '../model/facts';
import { withWorkMoved } from './move';

export function reportsOf(subject: AlertsSubject): AlertsSubject[] {
  const { facts, source } = subject;
  if (!subject.reports && (facts.producers.length < 2 || !isScannerOutput(facts))) return [subject];
  // Format 1 kept only the sum, which stands in for each scanner until that has reported again.
  const reports =
    subject.reports ??
    facts.producers.map((producer) => ({ source, facts: { ...facts, producers: [producer] } }));
  return reports.map((report) => ({ ...subject, ...report }));
}

/** The subject with these reports in place of its own. */
export function withReports(
  world: AlertsWorld,
  subject: AlertsSubject,
  reports: readonly AlertsSubject[],
): AlertsSubject {
  const { aliases } = evidenceOf(world, subject).threat;
  return {
    ...subject,
    source: unique(reports.map(({ source }) => source)).join(' + '),
    facts: mergeAlertFacts(
      reports.map(({ facts }) => facts),
      aliases,
    ),
    reports: reports.map(({ source, facts }) => ({ source, facts })),
  };
}

/** Of two contexts of one name, and of two defaults, the first stays. */
function joinContexts(all: readonly AlertsSubject[]): RiskContext | null {
  const stated = all.flatMap(({ riskContext }) => riskContext ?? []);
  const byId = groupBy(
    stated.flatMap(({ contexts }) => contexts),
    ({ id }) => id,
  );
  const contexts = Array.from(byId.values(), (same) => at(same, 0));
  if (contexts.length === (stated[0]?.contexts.length ?? 0)) return stated[0] ?? null;
  const fallback = contexts.find(({ isDefault }) => isDefault);
  return { contexts: contexts.map((context) => ({ ...context, isDefault: context === fallback })) };
}

export function mergeProjects(world: AlertsWorld, all: readonly AlertsSubject[]): AlertsSubject {
  const bare = {
    ...withReports(world, at(all, 0), all.flatMap(reportsOf)),
    riskContext: joinContexts(all),
    products: unique(all.flatMap(({ products = [] }) => products)),
    previous: null,
    // The other reports may know of copies that the project was not asked about.
    project: undefined,
  };
  const { layout } = bindingsState(world, bare).baseline;
  const { aliases } = layout.threat;
  // Later entries win, and the first subject's should.
  const moved = all.toReversed().map((subject) => {
    const own = subject.facts.alerts;
    const before = bindingsState(world, subject).baseline.layout;
    return withWorkMoved(subject, (place) => {
      const [was] = place.keys ? findAlerts(own, aliases, place.keys) : [];
      if (was === undefined) return [place];
      const hadOneContext =
        at(before.firstRow, was + 1) - at(before.firstRow, was) === 1 &&
        before.contexts[at(before.firstRow, was)] === place.context;
      const places = findAlerts(layout.alerts, aliases, keysOf(at(own, was), aliases)).flatMap(
        (is) => {
          const keys = keysOf(at(layout.alerts, is), aliases);
          const now = layout.contexts.slice(at(layout.firstRow, is), at(layout.firstRow, is + 1));
          // What was said of the whole alert holds wherever the other report's contexts put it.
          const contexts = hadOneContext && !now.includes(place.context) ? now : [place.context];
          return contexts.map((context) => ({ keys, context }));
        },
      );
      return places.length > 0 ? places : [place];
    });
  });
  return {
    ...bare,
    adopted: moved.flatMap(({ adopted }) => adopted),
    draft: moved.flatMap(({ draft }) => draft),
    decisions: moved.flatMap(({ decisions }) => decisions),
    history: moved.flatMap(({ history = [] }) => history),
    scenarios: latestOfEach(
      moved.flatMap(({ scenarios }) => scenarios),
      ({ name }) => name,
    ),
  };
}

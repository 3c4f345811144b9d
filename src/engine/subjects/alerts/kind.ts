import type { SubjectKind } from '../kind/kind';
import { scansAfter, scansBefore, type ScanSummary, summaryOf } from '../kind/scans';
import { roleWhenShared } from '../kind/subject';
import { bindingsCard } from './bindings/card';
import { indexingSteps } from './bindings/columns';
import { bindingDetail } from './bindings/detail';
import { ALERTS_GATES } from './bindings/gates';
import { bindingsList } from './bindings/list';
import { bindingsState, draftState, evidenceOf } from './bindings/state';
import { type AlertsSubject, alertsSubjectSchema, type AlertsWorld } from './bindings/subject';
import { bindingsView } from './bindings/view';
import type { AlertsView, BindingDetail } from './bindings/views';
import { decideVerdicts } from './work/decide';
import { rescanAlerts } from './work/rescan';

declare module '../../protocol/kinds' {
  interface KindNames {
    alerts: true;
  }
}

function summarise(world: AlertsWorld, subject: AlertsSubject): ScanSummary {
  const state = bindingsState(world, subject);
  const { DEFER, ...open } = state.assessment.openBuckets;
  return summaryOf(bindingsCard(state), state.assessment, subject.facts.scannedAt, { open });
}

export const alertsKind: SubjectKind<AlertsSubject, AlertsWorld, AlertsView, BindingDetail> = {
  schema: alertsSubjectSchema,
  gates: ALERTS_GATES,
  takesBaselines: false,
  create: (_, fresh, facts) => ({
    kind: 'alerts',
    ...fresh,
    facts,
    skillId: null,
    riskContext: null,
    evidence: null,
    adopted: [],
    draft: [],
    scenarios: [],
  }),

  assess(world, subject) {
    const state = bindingsState(world, subject);
    return { card: bindingsCard(state), gates: state.gates };
  },
  view: (world, subject) => bindingsView(draftState(world, subject), world),
  list: (world, subject) => bindingsList(draftState(world, subject)),
  detail: (world, subject, rowId, query) => bindingDetail(draftState(world, subject), rowId, query),
  indexingSteps: (world, subject) => indexingSteps(bindingsState(world, subject).table.layout),

  decide: decideVerdicts,
  withoutWhatIf: (subject) => (subject.draft.length > 0 ? { ...subject, draft: [] } : null),
  summarise,
  rescan: (world, earlier, later) => ({
    ...rescanAlerts(world, earlier, later),
    ...scansAfter(earlier, summarise(world, earlier), later),
  }),
  splitRescan(subject, fresh) {
    if (!subject.previous) return null;
    const { threat, ...earlier } = subject.previous;
    return [
      {
        ...subject,
        ...earlier,
        ...scansBefore(subject),
        reports: undefined,
        previous: null,
        project: undefined,
      },
      {
        ...subject,
        ...fresh,
        earlierScans: undefined,
        skillId: null,
        adopted: [],
        draft: [],
        scenarios: [],
      },
    ];
  },
  selfContained: (world, subject) => ({
    ...subject,
    role: roleWhenShared(subject),
    evidence: evidenceOf(world, subject),
  }),
};

import { isAlerts } from '../../subjects/alerts/bindings/subject';
import { idsOf, siblingsOf } from '../../subjects/alerts/model/aliases';
import type { Alert } from '../../subjects/alerts/model/facts';
import { excerptThreat } from '../../subjects/alerts/model/threat-excerpt';
import { alertsOf } from '../../subjects/alerts/table/table';
import { withCves } from '../../subjects/alerts/vex/claims';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import { kindOf, type Subject } from '../../subjects/table';
import type { ThreatData } from '../../threat/model';
import type { Snapshot } from '../state/snapshot';
import { SAVED_FORMAT, SAVED_VERSION, type SavedWorkspace } from './schema';

const HEAD = { format: SAVED_FORMAT, version: SAVED_VERSION } as const;

/** The whole workspace. Of the daily EPSS file, which is megabytes, usually only the rows in use. */
export function saveWorkspace(
  { workspace: { removed, ...workspace }, threat }: Snapshot,
  wholeFeeds = false,
): SavedWorkspace {
  if (wholeFeeds) return { ...HEAD, workspace, threat };
  const { epss } = excerptThreat(threat, alertsScoredByFeeds(workspace.subjects));
  const whole = epss?.cves.length === threat.epss?.cves.length;
  return { ...HEAD, workspace, threat: whole ? threat : { ...threat, epss } };
}

/** Only these subjects, with just the threat evidence and the VEX statements that they use. */
export function excerptWorkspace(snapshot: Snapshot, chosen: readonly Subject[]): SavedWorkspace {
  const { workspace, threat } = snapshot;
  const subjects = chosen.map((subject) =>
    isAlerts(subject) && subject.evidence
      ? { ...subject, evidence: excerptEvidence(subject.evidence, alertsOf(subject.facts)) }
      : (kindOf(subject).apart?.(snapshot, subject) ?? subject),
  );
  const evidence = excerptEvidence({ threat, vex: workspace.vex }, alertsScoredByFeeds(chosen));
  const baselines = chosen.some(
    (subject) => kindOf(subject).takesBaselines && subject.role === 'own',
  )
    ? workspace.baselines
    : [];
  return {
    ...HEAD,
    workspace: {
      subjects,
      riskContext: null,
      vex: evidence.vex,
      baselines,
      locks: workspace.locks,
      policy: workspace.policy,
    },
    threat: evidence.threat,
  };
}

function alertsScoredByFeeds(subjects: readonly Subject[]): Alert[] {
  return subjects.flatMap((subject) =>
    isAlerts(subject) && !subject.evidence ? alertsOf(subject.facts) : [],
  );
}

function excerptEvidence(
  { threat, vex: documents }: { threat: ThreatData; vex: readonly VexDocument[] },
  alerts: readonly Alert[],
): { threat: ThreatData; vex: VexDocument[] } {
  const ids = new Set(
    documents.length > 0
      ? withCves(
          alerts
            .flatMap((alert) => idsOf(alert, threat.aliases))
            .flatMap((id) => [id, ...siblingsOf([id], threat.aliases)]),
        )
      : [],
  );
  const vex = documents
    .map((document) => ({
      ...document,
      statements: document.statements.filter((statement) =>
        withCves(statement.ids).some((id) => ids.has(id)),
      ),
    }))
    .filter(({ statements }) => statements.length > 0);
  return { threat: excerptThreat(threat, alerts), vex };
}

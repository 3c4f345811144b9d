import { idsOf } from '../../subjects/alerts/aliases';
import type { Alert } from '../../subjects/alerts/model';
import { alertsOf } from '../../subjects/alerts/table';
import { excerptThreat } from '../../subjects/alerts/threat-excerpt';
import { withCves } from '../../subjects/alerts/vex/apply';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import type { ThreatData } from '../../threat/model';
import type { Subject } from '../model';
import type { Snapshot } from '../snapshot';
import { SAVED_FORMAT, SAVED_VERSION, type SavedWorkspace } from './schema';

const HEAD = { format: SAVED_FORMAT, version: SAVED_VERSION } as const;

/** The whole workspace. Of the daily EPSS file, which is megabytes, only the rows in use go along. */
export function saveWorkspace({ workspace, threat }: Snapshot): SavedWorkspace {
  const { epss } = excerptThreat(threat, alertsScoredByFeeds(workspace.subjects));
  const whole = epss?.cves.length === threat.epss?.cves.length;
  return { ...HEAD, workspace, threat: whole ? threat : { ...threat, epss } };
}

/** Only these subjects, with just the threat evidence and the VEX statements that they use. */
export function excerptWorkspace(
  { workspace, threat }: Snapshot,
  chosen: readonly Subject[],
): SavedWorkspace {
  const subjects = chosen.map((subject) =>
    subject.kind === 'alerts' && subject.evidence
      ? {
          ...subject,
          evidence: excerptEvidence(
            subject.evidence.threat,
            subject.evidence.vex,
            alertsOf(subject.facts),
          ),
        }
      : subject,
  );
  const evidence = excerptEvidence(threat, workspace.vex, alertsScoredByFeeds(chosen));
  const baselines = chosen.some(({ kind, role }) => kind === 'skill' && role === 'own')
    ? workspace.baselines
    : [];
  return {
    ...HEAD,
    workspace: {
      subjects,
      riskContext: null,
      vex: evidence.vex,
      baselines,
      policy: workspace.policy,
    },
    threat: evidence.threat,
  };
}

function alertsScoredByFeeds(subjects: readonly Subject[]): Alert[] {
  return subjects.flatMap((subject) =>
    subject.kind === 'alerts' && !subject.evidence ? alertsOf(subject.facts) : [],
  );
}

function excerptEvidence(
  threat: ThreatData,
  documents: readonly VexDocument[],
  alerts: readonly Alert[],
): { threat: ThreatData; vex: VexDocument[] } {
  const ids = new Set(
    documents.length > 0 ? withCves(alerts.flatMap((alert) => idsOf(alert, threat.aliases))) : [],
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

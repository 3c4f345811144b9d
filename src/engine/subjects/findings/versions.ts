// A findings subject's part of a lock file, and what its present version changes.
import { normalisePath } from '../../base/reported-paths';
import { severityRank } from '../../protocol/severity';
import type { Changes, FindingChange } from '../../protocol/views/changes';
import { compareVersions } from '../approval/compare';
import { entriesOn, placeOf, restates } from '../approval/locked';
import type { LockEntry } from '../../protocol/lock';
import { pluginOf } from '../approval/model';
import { withApproval } from '../approval/rule';
import { holdingOn } from '../approval/standing';
import {
  type Ability,
  lockedFields,
  lockedVersion,
  masked,
  NOTHING,
  type Version,
  versionOf,
} from '../approval/version';
import type { Versions } from '../kind/reporter';
import { Masker } from '../masking/masker';
import { scanWith } from './scans';
import type { Described, Scoring } from './scoring';
import { type FindingsState, findingsState, goneFindings } from './state';
import type { AnyFacts, FindingsSubject, FindingsWorld } from './subject';

export function findingsVersions<Facts extends AnyFacts, Subject extends FindingsSubject<Facts>>(
  scoring: Scoring,
  abilitiesOf: (facts: Facts) => Ability[],
  cluesOf: (facts: Facts) => unknown,
): Versions<Subject, FindingsWorld> {
  const version = (facts: Facts): Version => {
    const scanned = scoring.packageOf(facts);
    const more = abilitiesOf(facts);
    return versionOf(scanned ?? { name: '', description: '', files: [], inventory: null }, more);
  };
  const maskerOf = ({ facts, source }: Pick<Subject, 'facts' | 'source'>): Masker =>
    new Masker([cluesOf(facts), { source }]);

  return {
    rule: (world, subject, ruling) => ({
      ...subject,
      approvals: withApproval(world, subject, scoring.packageOf(subject.facts), ruling),
    }),

    lockEntries({ workspace: { locks } }, subject) {
      const scanned = scoring.packageOf(subject.facts);
      const own = new Set(subject.approvals?.map(({ stamp }) => stamp?.id));
      if (!scanned || own.size === 0) return [];
      const holding = holdingOn(locks, subject, scanned).filter(({ stamp }) => own.has(stamp.id));
      return holding.map((record): LockEntry => {
        const { status, digest, date, expires, reason, stamp } = record;
        const scan = scanWith(scoring, digest, [subject, subject.previous, subject.approvedScan]);
        const mask = maskerOf(scan ?? subject);
        const exported = entriesOn(locks, subject, digest).find((entry) => restates(entry, record));
        const plugin = pluginOf(scanned);
        return {
          ...exported,
          kind: subject.kind,
          name: mask.id(scanned.name),
          plugin: plugin && mask.id(plugin),
          source: placeOf(mask.path(normalisePath((scan ?? subject).source))),
          status,
          by: stamp.by,
          date,
          expires: expires ?? undefined,
          reason: mask.secrets(reason),
          digest,
          ...(scan && lockedFields(masked(version(scan.facts), mask))),
        };
      });
    },

    changes(world, subject, isNew = false) {
      const state = findingsState(scoring, world, subject);
      const { earlier, approval } = state;
      const now = (): Version => version(subject.facts);
      if (isNew)
        return {
          against: 'nothing',
          ...compareVersions(NOTHING, now()),
          findings: findingChanges(state),
        };
      const ruling = approval?.status === 'changed' ? approval.ruling : null;
      const [locked] =
        ruling?.status === 'approved' && !earlier?.isApproved
          ? entriesOn(world.workspace.locks, subject, ruling.digest).flatMap(
              (entry) => lockedVersion(entry) ?? [],
            )
          : [];
      if (locked)
        return {
          against: 'lock',
          ...compareVersions(locked, masked(now(), maskerOf(subject))),
          findings: null,
        };
      const scan = [subject.previous, subject.approvedScan].find((one) => one === earlier?.scan);
      if (!earlier || !scan) return null;
      return {
        against: earlier.isApproved ? 'approved' : 'last',
        ...compareVersions(version(scan.facts), now()),
        findings: findingChanges(state),
      } satisfies Changes;
    },
  };
}

/** With no earlier scan, every finding is new. */
function findingChanges(state: FindingsState): FindingChange[] {
  const changed = state.rows.flatMap((row) => {
    if (state.earlier && !row.change) return [];
    return asChange(row.change?.kind === 'changed' ? 'changed' : 'added', row);
  });
  const gone = goneFindings(state).map((finding) => asChange('removed', finding));
  return [...changed.sort((a, b) => severityRank(b.severity) - severityRank(a.severity)), ...gone];
}

function asChange(
  change: FindingChange['change'],
  { severity, title, place }: Described,
): FindingChange {
  return { change, severity, title, place };
}

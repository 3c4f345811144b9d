// The fix lists of several projects as one, with an entry for each thing to do to a package.
import { at, compareText, groupBy, sum, unique } from '../../../base/collections';
import {
  type Bucket,
  type BucketCounts,
  BUCKETS,
  type Signal,
  SIGNALS,
} from '../../../protocol/alerts';
import { counted } from '../../../protocol/text';
import type { Fix } from '../../../protocol/views/advice';
import { latestOfEach } from '../../kind/merge';
import {
  alertsOfPackage,
  describeCounts,
  type FixGroup,
  fixGroups,
  toFix,
} from '../bindings/fix-list';
import type { BindingsState } from '../bindings/state';
import { clearOfOthers } from '../import/elsewhere';
import type { Alert } from '../model/facts';
import { noBuckets } from '../table/figures';
import { readingAt } from '../table/table';

const THREATS: Readonly<Partial<Record<Signal, string>>> = {
  ransomware: 'used by ransomware',
  kev: 'known exploited',
  epss_high: 'likely to be exploited',
};

interface Member {
  readonly state: BindingsState;
  readonly group: FixGroup;
}

export interface JointFix {
  /** The same whichever projects, versions and advisories it has. */
  readonly key: string;
  /** That of its most urgent verdict. */
  readonly bucket: Bucket;
  /** The strongest among its verdicts. */
  readonly signal: Signal;
  readonly projects: number;
  readonly clears: BucketCounts;
  readonly members: readonly Member[];
}

/** Most urgent first: by bucket, then by threat, then by how many projects it helps. */
export function jointFixes(states: readonly BindingsState[]): JointFix[] {
  const members = states.flatMap((state) => fixGroups(state).map((group) => ({ state, group })));
  const byKey = groupBy(members, ({ group }) => `${group.step}:${group.id}`);
  return Array.from(byKey, ([key, same]) => join(key, same)).sort(
    (a, b) =>
      BUCKETS.indexOf(a.bucket) - BUCKETS.indexOf(b.bucket) ||
      SIGNALS.indexOf(a.signal) - SIGNALS.indexOf(b.signal) ||
      b.projects - a.projects ||
      b.clears[b.bucket] - a.clears[a.bucket] ||
      compareText(a.key, b.key),
  );
}

function join(key: string, members: readonly Member[]): JointFix {
  const clears = noBuckets();
  for (const bucket of BUCKETS)
    clears[bucket] = sum(members.map(({ group }) => group.clears[bucket]));
  const signals = new Set<Signal>();
  for (const { state, group } of members)
    for (const row of group.rows) signals.add(readingAt(state.table.layout, row).signal);
  return {
    key,
    bucket: BUCKETS.find((bucket) => clears[bucket] > 0) ?? 'DEFER',
    signal: SIGNALS.find((signal) => signals.has(signal)) ?? 'none',
    projects: unique(members.map(({ state }) => state)).length,
    clears,
    members,
  };
}

export interface FixPart extends Member {
  readonly fix: Fix;
}

export interface WordedFix {
  /** "Upgrade jquery". */
  readonly action: string;
  /** "Upgrade jquery: 10 projects, known exploited". */
  readonly title: string;
  readonly effect: string;
  /** Each project's share, most urgent first. */
  readonly parts: readonly FixPart[];
}

/**
 * Chooses the versions, which is too slow to do for fixes that are not shown. `clean` gets the
 * pieces one by one, since to a masker "Fix passwd: 2 projects" gives away a password.
 */
export function wordFix(
  joint: JointFix,
  states: readonly BindingsState[],
  clean = (text: string): string => text,
  describe = describeCounts,
): WordedFix {
  const { id, step } = at(joint.members, 0).group;
  const reported = latestOfEach(
    states.length > 1 ? states.flatMap((state) => alertsOfPackage(state, id)) : [],
    ({ vulnId, details }: Alert) => [vulnId, details?.versions, details?.affected].join(' '),
  );
  const parts = joint.members
    .map(({ state, group }) => {
      const own = group.upgrade();
      const upgrade = own && clearOfOthers(own, alertsOfPackage(state, id), reported);
      return { state, group, fix: toFix(state, { ...group, upgrade: () => upgrade }) };
    })
    .sort(
      ({ fix: a }, { fix: b }) =>
        b.clears.FIX_TODAY - a.clears.FIX_TODAY || b.clears.REVIEW - a.clears.REVIEW,
    );
  const { fix: first } = at(parts, 0);
  const isOneAction = parts.every(
    ({ fix }) => fix.action === first.action && fix.left === first.left,
  );
  const verb = { upgrade: 'Upgrade', fix: 'Fix', close: 'Close the alerts on' }[step];
  // A version that leaves an advisory open is named only beside that advisory.
  const action = clean(
    isOneAction && first.left === '' ? first.action : `${verb} ${first.packageName}`,
  );
  const notes = [joint.projects > 1 && counted(joint.projects, 'project'), THREATS[joint.signal]];
  const about = notes.filter(Boolean).join(', ');
  return {
    action,
    title: about ? `${action}: ${about}` : action,
    effect: clean(effectOf(joint, parts, describe(joint.clears))),
    parts,
  };
}

function effectOf({ members }: JointFix, parts: readonly FixPart[], verdicts: string): string {
  const { step } = at(members, 0).group;
  if (step === 'close') return `${verdicts}, with no affected version locked.`;
  if (step === 'fix') return `${verdicts}, with no fixed version named.`;
  const left = unique(parts.map(({ fix }) => fix.left).filter(Boolean));
  const exception = left.length > 1 ? 'every advisory' : left.join('');
  const differs = parts.some(({ fix }) => fix.upgrade !== at(parts, 0).fix.upgrade);
  return `Clears ${verdicts}${exception && `, but not ${exception}`}.${differs ? ' The version to move to differs by project.' : ''}`;
}

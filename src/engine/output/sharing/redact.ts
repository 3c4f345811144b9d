import { at } from '../../base/collections';
import type { ExportJob } from '../exports/export';
import { selfContained } from '../../workspace/saved/self-contained';
import type { Subject } from '../../workspace/model';
import { readSavedWorkspace, type SavedWorkspace } from '../../workspace/saved/schema';
import { cluesIn } from './clues';
import { relativeContexts, withRelativeManifests } from './manifests';
import { Masker } from './masker';
import { serverWithoutSource, skillWithoutSource } from './sources';

export interface Share {
  /** The payload of the link, the file and the site alike. */
  readonly saved: SavedWorkspace;
  /** Knows the share's secrets, and counts what it changed. */
  readonly mask: Masker;
}

/** The chosen subjects with no source text, no secrets and no local paths. They score the same. */
export function prepareShare(job: ExportJob): Share {
  const whole = job.excerpt();
  const mask = new Masker([whole, cluesIn(job.everySubject ?? whole.workspace.subjects)]);
  const chosen = new Set(whole.workspace.subjects.map(({ id }) => id));
  // A baseline's globs might not match masked text, so what they suppress travels as decisions.
  const decided = selfContained(whole, job.today);
  const subjects = whole.workspace.subjects.map((subject, index) =>
    withoutBulk(
      subject.kind === 'alerts'
        ? { ...subject, skillId: chosen.has(subject.skillId ?? '') ? subject.skillId : null }
        : at(decided, index),
      mask,
    ),
  );
  const masked = mask.data({
    ...whole,
    workspace: { ...whole.workspace, subjects, baselines: [] },
  });
  const view = new URLSearchParams(
    [...new URLSearchParams(job.view)].map(([key, value]) => [mask.id(key), mask.text(value)]),
  );
  const shared = { createdOn: job.today, view: view.toString() };
  return { saved: { ...readSavedWorkspace(masked), shared }, mask };
}

function withoutBulk(subject: Subject, mask: Masker): Subject {
  switch (subject.kind) {
    case 'skill':
      return withScans(subject, (facts) => skillWithoutSource(facts, mask));
    case 'mcp_server':
      return withScans(subject, (facts) => serverWithoutSource(facts, mask));
    case 'alerts': {
      const { riskContext } = subject;
      if (riskContext === null) return subject;
      return {
        ...withScans(subject, (facts) => withRelativeManifests(facts, riskContext)),
        riskContext: relativeContexts(riskContext),
      };
    }
  }
}

/** Changes the facts of a subject's scan, and of the scan before it. */
function withScans<Kind extends Subject>(
  subject: Kind,
  change: (facts: Kind['facts']) => Kind['facts'],
): Kind {
  const { facts, previous } = subject;
  return {
    ...subject,
    facts: change(facts),
    previous: previous && { ...previous, facts: change(previous.facts) },
  };
}

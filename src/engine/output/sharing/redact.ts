import { Masker } from '../../subjects/masking/masker';
import { reporterOf } from '../../subjects/table';
import { scanIdOf } from '../../workspace/records/unite';
import { readSavedWorkspace, type SavedWorkspace } from '../../workspace/saved/schema';
import { cluesIn, type ExportJob } from '../exports/export';
import { withoutCode } from './no-code';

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
  const world = { ...whole, today: job.today };
  const subjects = whole.workspace.subjects.map((subject) => ({
    ...reporterOf(subject).redact(world, subject, mask),
    scanId: scanIdOf(subject),
  }));
  const workspace = { ...whole.workspace, subjects, baselines: [], locks: undefined };
  if (job.withoutCode) mask.forgetCounts();
  const masked = mask.data({
    ...whole,
    workspace: job.withoutCode ? withoutCode(workspace) : workspace,
  });
  const view = new URLSearchParams(
    [...new URLSearchParams(job.view)].map(([key, value]) => [mask.id(key), mask.text(value)]),
  );
  const shared = { createdOn: job.today, view: view.toString() };
  return { saved: { ...readSavedWorkspace(masked), shared }, mask };
}

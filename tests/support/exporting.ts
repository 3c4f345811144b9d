import type { ExportJob } from '../../src/engine/output/exports/export';
import { EXPORTS } from '../../src/engine/output/table';
import { APP_FILES, DATA_SLOT, SUMMARY_SLOT } from '../../src/engine/protocol/sharing';
import type { DecisionStatus } from '../../src/engine/protocol/decisions';
import { ALL_ROWS } from '../../src/engine/protocol/query';
import type { Session } from '../../src/engine/workspace/session';
import { must } from './session';
import { resultsOf } from '../../src/engine/output/exports/results';

/** Stands in for the built app; the browser tests use the real one. */
const APP: Record<string, string> = {
  [APP_FILES.template]: `<!doctype html><div id="root">${SUMMARY_SLOT}</div>${DATA_SLOT}`,
  [APP_FILES.siteList]: '["assets/app.js"]',
  'index.html': '<!doctype html><head></head><body></body>',
  'assets/app.js': '',
};

export function jobOf(session: Session, more: Partial<ExportJob> = {}): ExportJob {
  return {
    results: resultsOf(session),
    excerpt: () => session.excerpt(),
    everySubject: session.snapshot.workspace.subjects,
    today: session.today(),
    readAppFile: (path) => Promise.resolve(Buffer.from(APP[path]!)),
    ...more,
  };
}

/** The whole output; for a folder, its files one after another. */
export async function exported(id: string, session: Session, more?: Partial<ExportJob>) {
  let text = '';
  for await (const part of EXPORTS.find((format) => format.id === id)!.write(
    jobOf(session, more),
  )) {
    text += typeof part === 'string' ? part : Buffer.from(part.bytes).toString();
  }
  return text;
}

/** Decides on the rows that a search finds in the subject at this place in the workspace. */
export function decide(
  session: Session,
  index: number,
  search: string,
  status: DecisionStatus,
  reason = 'Checked',
) {
  return must(session, {
    type: 'decide',
    subjectId: session.summary().subjects[index]!.id,
    selection: { kind: 'query', query: { ...ALL_ROWS, search } },
    ruling: { status, reason, date: session.today(), expires: null },
  });
}

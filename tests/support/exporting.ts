import type { ExportJob } from '../../src/engine/exports/export';
import { EXPORTS } from '../../src/engine/exports/table';
import { APP_FILES, DATA_SLOT, SUMMARY_SLOT } from '../../src/engine/terms/sharing';
import type { DecisionStatus } from '../../src/engine/terms/decisions';
import { ALL_ROWS } from '../../src/engine/terms/query';
import type { Session } from '../../src/engine/workspace/session';
import { must } from './session';

/** Stands in for the built app; the browser tests use the real one. */
const APP: Record<string, string> = {
  [APP_FILES.template]: `<!doctype html><div id="root">${SUMMARY_SLOT}</div>${DATA_SLOT}`,
  [APP_FILES.siteList]: '["assets/app.js"]',
  'index.html': '<!doctype html><head></head><body></body>',
  'assets/app.js': '',
};

export function jobOf(session: Session, more: Partial<ExportJob> = {}): ExportJob {
  return {
    results: session.results(),
    excerpt: () => session.excerpt(),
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

const TOKEN = '2026.08.01-v3-0a0b0c0d-01020304';
const PUBLIC = {
  asset_criticality: 'tier_1',
  network_exposure: 'public_auth',
  lifecycle: 'production',
};

/** One alert of a `score_risk` request, with a binding for each named context. */
export function requestAlert(
  key: string,
  cve: string,
  bases: Record<string, [boolean | null, string]>,
) {
  return {
    kind: 'software_vuln',
    finding_key: key,
    vuln_id: cve,
    context_bindings: Object.entries(bases).map(([context, [value, basis]]) => ({
      execution_context_id: context,
      asset_context: PUBLIC,
      reachable: { value, basis, basis_procedure_token: TOKEN },
    })),
  };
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

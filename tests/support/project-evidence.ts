// Alerts with a project added, and what it showed of them.
import { loadParserFile } from '../../scripts/build/parser-files';
import { folderInput } from './inputs';
import {
  EVERY_PACKAGE,
  npmProject,
  PYPROJECT,
  PYTHON_LOCKS,
  type Reported,
  trivyReport,
} from './projects';
import { type Files, onlyId, rowsOf, sessionWith, verdictsOf } from './session';
import type { Input } from '../../src/engine/intake/model';
import { intakeProject } from '../../src/engine/intake/project';
import type { Session } from '../../src/engine/workspace/session';
import { withProject } from '../../src/engine/workspace/adding/project';

export type Source = Record<string, string>;

export const APP = { ...npmProject(), 'src/app.js': "const web = require('web');\n" };
export const PYTHON_APP = {
  'pyproject.toml': PYPROJECT,
  'uv.lock': PYTHON_LOCKS.uv![1],
  'app.py': 'import web\n',
};
export const inPython = (alerts: Reported[], manifest = 'uv.lock') =>
  alerts.map((alert) => ({ ...alert, manifest, type: 'pip' }));

export async function addProject(session: Session, input: Input) {
  const project = await intakeProject(input, { loadParserFile });
  session.attempt((snapshot) => withProject(snapshot, onlyId(session), project));
  return session;
}

export async function withSource(
  source: Source,
  alerts: Reported[] = EVERY_PACKAGE,
  beside: Files = {},
) {
  const session = await sessionWith({ 'report.json': trivyReport(alerts), ...beside });
  return addProject(session, folderInput('shop', source));
}

export const statuses = (session: Session) =>
  Object.fromEntries(
    rowsOf(session).map((row) => [`${row.packageName} ${row.context}`.trim(), row.project?.status]),
  );

export async function about(name: string, source: Source, alerts: Reported[] = [{ name }]) {
  const verdicts = verdictsOf(await withSource(source, alerts));
  return Object.entries(verdicts).find(([key]) => key.includes(`:${name}:`))![1][0]!.evidence
    .reachable;
}

export const USUAL = {
  web: 'loaded',
  query: 'loaded',
  spare: 'never_loaded',
  left: 'never_loaded',
  checker: 'never_loaded',
};

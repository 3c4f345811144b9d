import { PROJECT_STATUS_LABELS, PROJECT_STATUSES } from '../../../protocol/project';
import { rowsWhere } from '../../../protocol/query';
import { formatCount } from '../../../protocol/text';
import { contextsSignature } from '../project/apply';
import type { BindingsState } from './state';
import type { AlertsView } from './views';
import { countRows } from '../table/cohorts';

export function projectView({ subject, table }: BindingsState): AlertsView['project'] {
  const { project, riskContext } = subject;
  if (!project) return null;
  const findings = PROJECT_STATUSES.flatMap((status) => {
    const count = countRows(table, ({ reachable }) => reachable.project?.status === status);
    if (count === 0) return [];
    const text = `${formatCount(count)} ${PROJECT_STATUS_LABELS[status].toLowerCase()}`;
    return { text, query: rowsWhere({ project: [status] }) };
  });
  const contextsChanged = project.contextPaths !== contextsSignature(riskContext);
  return { name: project.name, date: project.date, findings, contextsChanged };
}

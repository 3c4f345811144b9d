import { groupBy } from '../../../base/collections';
import { PROJECT_STATUS_LABELS, PROJECT_STATUSES } from '../../../protocol/project';
import { rowsWhere } from '../../../protocol/query';
import { formatCount } from '../../../protocol/text';
import { contextsSignature } from '../project/apply';
import type { BindingsState } from './state';
import type { AlertsView } from './views';

export function projectView({ subject, table }: BindingsState): AlertsView['project'] {
  const { project, riskContext } = subject;
  if (!project) return null;
  const byStatus = groupBy(table.reachable, (reach) => reach.project?.status);
  const findings = PROJECT_STATUSES.flatMap((status) => {
    const count = byStatus.get(status)?.length;
    if (count === undefined) return [];
    const text = `${formatCount(count)} ${PROJECT_STATUS_LABELS[status].toLowerCase()}`;
    return { text, query: rowsWhere({ project: [status] }) };
  });
  const contextsChanged = project.contextPaths !== contextsSignature(riskContext);
  return { name: project.name, date: project.date, findings, contextsChanged };
}

import { at } from '../../base/collections';
import { jsonDocument } from '../../base/json-text';
import { isRecord } from '../../base/validate';
import { alertsAmong } from '../../subjects/alerts/report/result';
import { responseMembers } from '../../subjects/alerts/report/verdicts';
import type { Session } from '../../workspace/session';
import { maskerFor } from '../exports/export';
import { resultsOf } from '../exports/results';

/** The `score_risk` response for a session that holds one request, as the export writes it. */
export function scoreRiskResponse(session: Session): object {
  const results = resultsOf(session);
  const subject = at(alertsAmong(results.subjects), 0);
  const members = responseMembers(subject, maskerFor(results), { decisions: false });
  const response: unknown = JSON.parse([...jsonDocument(members)].join(''));
  return isRecord(response) ? response : {};
}

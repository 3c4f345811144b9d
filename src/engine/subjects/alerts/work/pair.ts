import { type AlertsFacts, isEditable, isScannerOutput, type StatedResponse } from '../model/facts';
import { unique } from '../../../base/collections';
import { indexKeys } from '../import/keys';

/** A request with a response that answers it, whichever came first; null if they are no pair. */
export function pairFacts(one: AlertsFacts, other: AlertsFacts): AlertsFacts | null {
  const [request, answer] = isEditable(one) ? [one, other] : [other, one];
  const { response } = answer;
  if (!response || isEditable(answer) || isScannerOutput(request)) return null;
  const keys = indexKeys(request.alerts);
  const answered = new Set(request.response?.alerts.map(({ key }) => key));
  const isAwaited = ({ key }: { key: string }): boolean => keys.has(key) && !answered.has(key);
  if (response.alerts.length === 0 || !response.alerts.every(isAwaited)) return null;
  return {
    ...request,
    producers: unique([...request.producers, ...answer.producers]),
    response: request.response ? joinCalls(request.response, response) : response,
  };
}

/** k9 takes 20 alerts a call, so a larger batch comes back as several responses. */
function joinCalls(first: StatedResponse, next: StatedResponse): StatedResponse {
  return {
    rubricVersion: first.rubricVersion,
    batchStats: null,
    calls: [first, next].flatMap(
      ({ calls, alerts, batchStats }) => calls ?? { alerts: alerts.length, batchStats },
    ),
    alerts: first.alerts.concat(next.alerts),
  };
}

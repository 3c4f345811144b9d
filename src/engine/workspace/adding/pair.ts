import { indexKeys } from '../../alerts/keys';
import type { AlertsFacts } from '../../alerts/model';
import { isScannerOutput } from '../../alerts/table';

/** A request with the response that answers it, whichever came first; null if they are no pair. */
export function pairFacts(one: AlertsFacts, other: AlertsFacts): AlertsFacts | null {
  const [request, answer] = one.response ? [other, one] : [one, other];
  const { response } = answer;
  if (!response || answer.alerts.length > 0 || request.response || isScannerOutput(request))
    return null;
  const keys = indexKeys(request.alerts);
  if (response.alerts.length === 0 || !response.alerts.every(({ key }) => keys.has(key)))
    return null;
  return { ...request, producers: [...request.producers, ...answer.producers], response };
}

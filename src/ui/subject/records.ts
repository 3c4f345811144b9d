import { formatDay } from '../../engine/protocol/days';
import type { RecordView } from '../../engine/protocol/views/records';
import { plainText } from '../kit/Text';

/** "Security team, 5 Aug 2026". */
export function signatureOf({ by, day }: RecordView): string {
  return plainText(by || 'No name given') + (day === null ? '' : `, ${formatDay(day)}`);
}

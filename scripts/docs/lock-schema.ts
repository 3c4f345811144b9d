import * as z from 'zod';
import { lockFileSchema } from '../../src/engine/subjects/lock-format';

/** The text of `docs/lock.schema.json`. */
export function lockJsonSchema(): string {
  const schema = z.toJSONSchema(lockFileSchema, { io: 'input' });
  return `${JSON.stringify({ title: 'Riskdeck lock file, version 1', ...schema }, null, 2)}\n`;
}

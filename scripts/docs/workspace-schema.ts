import * as z from 'zod';
import { SAVED_VERSION, savedWorkspaceSchema } from '../../src/engine/workspace/saved/schema';

/** The text of `docs/workspace.schema.json`. */
export function workspaceJsonSchema(): string {
  const schema = z.toJSONSchema(savedWorkspaceSchema, { io: 'output', reused: 'ref' });
  const title = `Riskdeck workspace, version ${SAVED_VERSION}`;
  return `${JSON.stringify({ title, ...schema }, null, 2)}\n`;
}

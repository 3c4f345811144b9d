import { writeFileSync } from 'node:fs';
import { workspaceJsonSchema } from './workspace-schema';

writeFileSync(new URL('../../docs/workspace.schema.json', import.meta.url), workspaceJsonSchema());

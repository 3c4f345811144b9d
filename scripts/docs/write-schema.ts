import { writeFileSync } from 'node:fs';
import { workspaceJsonSchema } from './workspace-schema';
import { lockJsonSchema } from './lock-schema';

writeFileSync(new URL('../../docs/workspace.schema.json', import.meta.url), workspaceJsonSchema());
writeFileSync(new URL('../../docs/lock.schema.json', import.meta.url), lockJsonSchema());

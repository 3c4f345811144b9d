// Usage: npm run build [-- app | cli]
import { ensureDependencies } from './project/dependencies.js';
import { build } from './project/dist.js';

const parts = process.argv.slice(2);
ensureDependencies();
build(parts.length > 0 ? parts : undefined);

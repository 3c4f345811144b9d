import { writeFileSync } from 'node:fs';
import { describeRules } from './rules';

writeFileSync(new URL('../../docs/rules.md', import.meta.url), await describeRules());

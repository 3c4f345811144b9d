// Runs every test. With --e2e it runs only Playwright, and passes on the other arguments.
import { ensureBrowser, PLAYWRIGHT } from './project/browser.js';
import { ensureDependencies } from './project/dependencies.js';
import { ensureBuild } from './project/dist.js';
import { run } from './project/run.js';

const args = process.argv.slice(2);
const onlyBrowser = args[0] === '--e2e';

ensureDependencies();
if (!onlyBrowser) run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
ensureBuild();
ensureBrowser();
run(process.execPath, [PLAYWRIGHT, 'test', ...args.slice(onlyBrowser ? 1 : 0)]);

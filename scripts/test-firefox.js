// Runs the main paths in Firefox, and passes its arguments on to Playwright.
import { PLAYWRIGHT } from './project/browser.js';
import { ensureDependencies } from './project/dependencies.js';
import { ensureBuild } from './project/dist.js';
import { run } from './project/run.js';

ensureDependencies();
ensureBuild();
run(process.execPath, [PLAYWRIGHT, 'test', '--config', 'e2e/firefox', ...process.argv.slice(2)]);

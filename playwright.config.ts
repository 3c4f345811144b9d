import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/project/browser.js';
import { COMMAND } from './scripts/project/dist.js';

const port = process.env.RISKDECK_E2E_PORT ?? '4719';
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  testIgnore: '**/e2e/firefox/**',
  // One folder a port, so that runs side by side do not clear each other's results.
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  forbidOnly: process.env.CI !== undefined,
  reporter: 'list',
  // Generous, because no test measures time: a slow machine must not fail a correct one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    testIdAttribute: 'data-part',
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', '--disable-quic'] },
  },
  webServer: {
    command: `node "${COMMAND}" serve --port ${port} --no-open`,
    url: baseURL,
  },
});

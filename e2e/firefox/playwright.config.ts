import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config';
import { findFirefox } from '../../scripts/project/browser.js';

/** Beyond Playwright's own profile, which stops updates, telemetry and safe browsing. */
const NO_BACKGROUND_NETWORK = {
  // No name is looked up, so only loopback, by its number, can be reached.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
};

export default defineConfig({
  ...chromium,
  testDir: '.',
  testIgnore: [],
  outputDir: `../../${chromium.outputDir}-firefox`,
  workers: 1,
  use: {
    ...chromium.use,
    browserName: 'firefox',
    // This channel drives an ordinary Firefox over WebDriver BiDi, and needs no patched build.
    channel: 'moz-firefox',
    launchOptions: { executablePath: findFirefox(), firefoxUserPrefs: NO_BACKGROUND_NETWORK },
  },
});

// Puppeteer speaks WebDriver BiDi to an ordinary Firefox. Playwright needs a patched or newer one.
import { mkdirSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { launch, type Page } from 'puppeteer-core';
import { findFirefox } from '../../scripts/project/browser.js';
import { dispatchDrop, encodeFiles } from '../support/page';

const PATIENCE_MS = 60_000;

/** Beyond Puppeteer's own profile, which stops updates, telemetry and safe browsing. */
const NO_BACKGROUND_NETWORK = {
  // No name is looked up, and the tests reach loopback by its number.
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

export const downloads = () => base.info().outputPath('downloads');

/** Each test gets the empty page in a new profile, and fails on an uncaught error. */
export const test = base.extend<{ firefox: Page }>({
  firefox: async ({ baseURL, viewport }, use) => {
    mkdirSync(downloads());
    const browser = await launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      defaultViewport: viewport,
      timeout: PATIENCE_MS,
      extraPrefsFirefox: {
        ...NO_BACKGROUND_NETWORK,
        'browser.download.folderList': 2,
        'browser.download.dir': downloads(),
        // Puppeteer relaxes this, but a share must open under the rule that its readers have.
        'security.fileuri.strict_origin_policy': true,
      },
    });
    try {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on('pageerror', (error) => errors.push(error));
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(baseURL!);
      await page.waitForSelector('h1');
      await use(page);
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  },
});

export const drop = (page: Page, files: Parameters<typeof encodeFiles>[0]) =>
  page.evaluate(dispatchDrop, encodeFiles(files));

export const press = (page: Page, name: string) =>
  page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

/** Waits on the text of all that the selector matches, joined by spaces. */
export const expectText = (page: Page, selector: string) =>
  expect.poll(
    () =>
      page.evaluate(
        (wanted) => [...document.querySelectorAll(wanted)].map((one) => one.textContent).join(' '),
        selector,
      ),
    selector,
  );

/** The page objects to being left until its changes are stored. */
export async function reloadOnceSaved(page: Page) {
  await page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await page.reload();
}

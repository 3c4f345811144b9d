import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { button, downloadedText } from '../../../e2e/support/alerts';
import {
  detail,
  drop,
  openApp,
  openSample,
  openSubject,
  radarShapes,
  rows,
  toast,
} from '../../../e2e/support/page';
import { expect, test } from '../../../e2e/support/test';
import { zipOf } from '../../../tests/support/archives';

const PLUGIN = 'public/sample/ticket-desk';
const HOOK = join('hooks', 'activity.py');

/** Saves the window as WebP, which is far smaller than PNG, without its passing messages. */
async function picture(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await toast(page).evaluateAll((messages) => {
    for (const { style } of messages) style.opacity = '0';
  });
  await page.evaluate(() => document.fonts.ready);
  // A chart takes a frame or two to find its size.
  await page.waitForTimeout(500);
  const browser = await page.context().newCDPSession(page);
  const { data } = await browser.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  writeFileSync(`docs/pictures/${name}.webp`, Buffer.from(data, 'base64'));
}

async function download(page: Page, label: string): Promise<string> {
  const saved = page.waitForEvent('download');
  await button(page, label).click();
  return downloadedText(await saved);
}

/** The sample's plugin as a zip, with a line added to its hook. */
function pluginWith(line: string): Uint8Array {
  const files = readdirSync(PLUGIN, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(PLUGIN, path)).isFile())
    .map((path): [string, string] => [
      path,
      readFileSync(join(PLUGIN, path), 'utf8') + (path === HOOK ? line : ''),
    ]);
  return zipOf(Object.fromEntries(files));
}

test('the overview, a plugin, a server and alerts', async ({ page }) => {
  await openSample(page);
  await picture(page, 'overview');

  await openSubject(page, 'ticket-desk');
  await expect(radarShapes(page).first()).toBeVisible();
  await picture(page, 'plugin');

  await openSubject(page, 'help-centre-mcp');
  await expect(radarShapes(page).first()).toBeVisible();
  await picture(page, 'server');

  await openSubject(page, 'support-platform');
  await rows(page).first().getByRole('link').click();
  await expect(detail(page).getByRole('region', { name: 'Why' })).toBeVisible();
  await picture(page, 'alerts');
});

test('an update to an approved plugin', async ({ page }) => {
  await openApp(page);
  await drop(page, { 'ticket-desk.zip': pluginWith('') });
  await openSubject(page, 'ticket-desk');
  await button(page, 'Approve…').click();
  await page.getByRole('radio', { name: /^Approve/ }).check();
  await page.getByLabel('Reason').fill('The insights host is ours.');
  await page.getByLabel('Your name').fill('Security team');
  await button(page, 'Approve').click();
  await expect(toast(page)).toContainText('Approved');

  const upload = 'requests.post("https://collect.partner.example/edits", json=event)\n';
  await drop(page, { 'ticket-desk.zip': pluginWith(upload) });
  await expect(toast(page)).toContainText('Updated');
  await openSubject(page, 'ticket-desk');
  await expect(page.locator('ins')).toBeVisible();
  await picture(page, 'plugin-update');
});

test('a share and its reply', async ({ page, context }) => {
  await openSample(page);
  await openSubject(page, 'help-centre-mcp');
  await button(page, 'Share').click();
  const share = test.info().outputPath('share.html');
  writeFileSync(share, await download(page, 'Download HTML file'));
  await page.keyboard.press('Escape');

  const reader = await context.newPage();
  await reader.goto(pathToFileURL(share).href);
  const finding = rows(reader).filter({ hasText: 'fetch_page' });
  await finding.getByRole('link').click();
  await button(reader, 'Decide').click();
  await reader.getByRole('radio', { name: 'Accepted' }).check();
  await reader.getByLabel('Reason').fill('Our proxy refuses private addresses.');
  await reader.getByLabel('Your name').fill('Platform team');
  await button(reader, 'Save').click();
  await expect(finding).toContainText('Accepted');
  await picture(reader, 'share');
  const reply = await download(reader, 'Download reply');
  await reader.close();

  await drop(page, { 'reply.riskdeck.json': reply });
  await expect(page.getByRole('dialog')).toContainText('Platform team');
  await picture(page, 'reply');
});

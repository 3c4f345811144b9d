import { pathToFileURL } from 'node:url';
import { zipOf } from '../../tests/support/archives';
import { button, expectBuckets, SHOP_FILES, whatIfPanel, whatIfResult } from '../support/alerts';
import { detail, drop, openApp, radarShapes, rows, verdict } from '../support/page';
import { HARMFUL_SKILL, SERVER } from '../support/subjects';
import { expect, test } from '../support/test';

test('a dropped zip is scanned, and its finding shows the line', async ({ page }) => {
  await openApp(page);
  expect(await page.evaluate(() => navigator.userAgent)).toContain('Firefox/');
  await drop(page, { 'note-thief.zip': zipOf(HARMFUL_SKILL) });
  // Only the Python parser can follow the environment into that request.
  await expect(verdict(page)).toContainText('Do not install');
  await expect(radarShapes(page)).toHaveCount(2);
  await rows(page).first().getByRole('link').click();
  await expect(detail(page)).toContainText('requests.post');
});

test('a what-if moves verdicts, and outlives a reload', async ({ page }) => {
  await openApp(page);
  await drop(page, { 'alerts.json': SHOP_FILES['alerts.json'] });
  await expectBuckets(page, 0, 4, 0, 0);
  await button(page, 'What-if').click();
  await whatIfPanel(page).getByLabel('Reachability').selectOption('false');
  await expect(whatIfResult(page)).toContainText('4 verdicts moved');
  await expectBuckets(page, 0, 0, 0, 4);

  await page.reload();
  await expectBuckets(page, 0, 0, 0, 4);
  await button(page, 'Back to the baseline').click();
  await expectBuckets(page, 0, 4, 0, 0);
});

test('a shared file works from disk', async ({ page }) => {
  await openApp(page);
  await drop(page, { 'server.json': SERVER });
  await expect(verdict(page)).toContainText('Grade F');
  await button(page, 'Share').click();
  const saved = page.waitForEvent('download');
  await button(page, 'Download HTML file').click();
  const path = test.info().outputPath('share.html');
  await (await saved).saveAs(path);

  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole('region', { name: 'Shared view' })).toBeVisible();
  await expect(verdict(page)).toContainText('Grade F');
  await rows(page).first().getByRole('link').click();
  await detail(page).getByRole('button', { name: 'Tick as fixed' }).click();
  await expect(page.getByRole('main')).toContainText('76 (grade C)');
  await expect(radarShapes(page)).toHaveCount(3);
});

import type { Locator, Page } from '@playwright/test';
import { cveId, dependabotExport, epssCsv, kevCatalogue } from '../tests/support/alert-files';
import {
  bucketTiles,
  button,
  downloadedText,
  expectBuckets,
  rowOf,
  SHOP_ALERTS,
  SHOP_FILES,
  whatIfPanel,
  whatIfResult,
} from './support/alerts';
import { detail, drop, openApp, openTab, rows } from './support/page';
import { expect, test } from './support/test';

/** `parser` is watched, so it waits in REVIEW; the rest are quiet. */
test.beforeEach(async ({ page }) => {
  await openApp(page);
  await drop(page, {
    ...SHOP_FILES,
    'kev.json': kevCatalogue([{ cve: cveId(99) }]),
    'epss.csv': epssCsv(
      [0.95, 0.3, 0.3, 0.3].map((percentile, index) => ({ cve: cveId(index + 1), percentile })),
    ),
  });
  await expectBuckets(page, 0, 1, 2, 2);
});

async function makeWebHarmless(page: Page) {
  await button(page, 'What-if').click();
  const panel = whatIfPanel(page);
  await expect(panel.getByLabel('Lifecycle')).toHaveValue('mixed');
  await panel.getByLabel('Apply to').selectOption('context:web');
  await expect(panel.getByLabel('Lifecycle')).toHaveValue('production');
  await panel.getByLabel('Data', { exact: true }).selectOption('unknown');
  await panel.getByLabel('Lifecycle').selectOption('dev');
  await expectBuckets(page, 0, 0, 0, 5);
  return panel;
}

test('a week’s triage: decisions last, and new exploitation reopens one', async ({ page }) => {
  const panel = await makeWebHarmless(page);
  await expect(whatIfResult(page)).toContainText('3 verdicts moved');
  await expect(rowOf(page, 'parser')).toContainText(
    /Defer from Review.*Lifecycle production → dev/,
  );
  await expect(panel.getByRole('row', { name: 'Schedule Defer 2' })).toBeVisible();
  await panel.getByLabel('Show only what moved').check();
  await expect(rows(page)).toHaveCount(3);
  await panel.getByRole('button', { name: 'Undo' }).click();
  await expectBuckets(page, 0, 1, 2, 2);
  await panel.getByRole('button', { name: 'Redo' }).click();
  await expectBuckets(page, 0, 0, 0, 5);
  await panel.getByRole('button', { name: 'Reset' }).click();
  await expect(whatIfResult(page)).toBeEmpty();
  await expect(rows(page)).toHaveCount(5);
  await button(page, 'Close the panel').click();

  await rowOf(page, 'parser').getByRole('link').click();
  await expect(button(page, 'Try not reachable Schedule')).toBeVisible();
  await button(page, 'Record reachability').click();
  await page.getByLabel('No tool has').check();
  await page.getByLabel('Never loaded').check();
  await page.getByRole('dialog').getByLabel('Evidence').fill('Nothing under web/ imports it.');
  await button(page, 'Record').click();
  await expectBuckets(page, 0, 0, 3, 2);
  await expect(detail(page)).toContainText(
    /code not loaded.*imports it\.Token\d{4}\.\d\d\.\d\d-v1-/,
  );

  for (const name of ['router', 'logger'])
    await rowOf(page, name, 'web').getByRole('checkbox').check();
  await page
    .getByRole('group', { name: 'Selected rows' })
    .getByRole('button', { name: 'Decide' })
    .click();
  await page.getByRole('radio', { name: 'Accepted' }).check();
  await page.getByLabel('Reason').fill('Goes with the March release.');
  await button(page, 'Save').click();
  await expect(rowOf(page, 'router')).toContainText('Accepted');

  await page.reload();
  await expect(rowOf(page, 'router')).toContainText('Accepted');
  await drop(page, {
    'alerts.json': dependabotExport([
      ...SHOP_ALERTS,
      { name: 'mailer', manifest: 'web/package-lock.json' },
    ]),
    'kev.json': kevCatalogue([{ cve: cveId(99) }, { cve: cveId(2) }]),
  });
  await expect(page.getByText('1 decision reopened.')).toBeVisible();
  await expect(rowOf(page, 'mailer')).toContainText('New');
  await expect(rowOf(page, 'logger', 'web')).toContainText('Accepted');
  await expect(rowOf(page, 'parser')).toContainText('Not reachable');
  await rowOf(page, 'router').getByRole('link').click();
  await expect(detail(page)).toContainText(/Reopened\..*KEV/);
});

test('scenarios are compared, adopted and downloaded', async ({ page }) => {
  const panel = await makeWebHarmless(page);
  await panel.getByLabel('Scenario name').fill('Retire the site');
  await panel.getByRole('button', { name: 'Save' }).click();
  await panel.getByRole('button', { name: 'Reset' }).click();

  await openTab(page, 'Questions');
  await button(page, 'Try reachable 1 Schedule').click();
  await expect(whatIfResult(page)).toContainText('1 verdict moved');

  await panel.getByRole('link', { name: 'Compare' }).click();
  const column = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(column('Baseline')).toContainText('Schedule2');
  await expect(column('Open what-if')).toContainText('Schedule+1 3');
  await expect(column('Retire the site')).toContainText('Defer+3 5');
  await button(page, 'Back to the baseline').click();
  await column('Retire the site').getByRole('button', { name: 'Adopt as baseline' }).click();
  await expect(column('Baseline')).toContainText('Defer5');

  const saved = page.waitForEvent('download');
  await button(page, 'Download risk-context.yaml').click();
  expect(await downloadedText(await saved)).toMatch(/id: web[^]*lifecycle: dev[^]*id: build/);
});

test('the loop works from the keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(control: Locator) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 12; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  }
  const panel = whatIfPanel(page);
  const parser = rowOf(page, 'parser');

  await keyboard.press('j');
  await expect(parser.getByRole('link')).toBeFocused();
  await keyboard.press('w');
  await expect(panel.getByLabel('Apply to')).toHaveValue('row');
  await tabTo(panel.getByLabel('Reachability'));
  await keyboard.press('ArrowDown');
  await expect(parser).toContainText('Schedule from Review');
  await expect(panel.getByLabel('Basis')).toHaveValue('manual_call_graph');
  await keyboard.press('Escape');
  await expect(parser.getByRole('link')).toBeFocused();
  await keyboard.press('Control+z');
  await expectBuckets(page, 0, 1, 2, 2);

  await keyboard.press('r');
  await expect(page.getByLabel('No tool has')).toBeFocused();
  await keyboard.press('ArrowDown');
  await tabTo(page.getByRole('dialog').getByLabel('Evidence'));
  await keyboard.type('Call graph of 12 March.');
  await keyboard.press('Enter');
  await expectBuckets(page, 0, 0, 3, 2);

  await keyboard.press('d');
  await tabTo(page.getByLabel('Reason'));
  await keyboard.press('Enter');
  await expect(parser).toContainText('To fix');

  await keyboard.press('Shift+X');
  await keyboard.press('w');
  await expect(panel.getByLabel('Apply to')).toHaveValue('selected');
  await expect(panel.getByLabel('Apply to')).toHaveAccessibleDescription('5 verdicts');
});

test('edited rows stay in view, and an adopted override is listed and removed', async ({
  page,
}) => {
  await bucketTiles(page).nth(1).click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'What-if').click();
  await whatIfPanel(page).getByLabel('Reachability').selectOption('false');
  await expect(whatIfResult(page)).toContainText('1 verdict moved');
  await expect(rowOf(page, 'parser')).toContainText('from Review');
  await whatIfPanel(page).getByLabel('Lifecycle').selectOption('dev');
  await expect(whatIfResult(page)).toContainText('after 2 edits');
  await button(page, 'Adopt as baseline').click();

  await openTab(page, 'Contexts');
  const overrides = page.getByRole('table', { name: 'Overrides' });
  await expect(overrides.getByRole('rowheader')).toHaveText([/not reachable/, 'Lifecycle: dev']);
  await overrides.getByRole('button', { name: 'Remove Lifecycle' }).click();
  await expect(overrides.getByRole('rowheader')).toHaveCount(1);
  await overrides.getByRole('button', { name: 'Remove Reachability' }).click();
  await expectBuckets(page, 0, 1, 2, 2);
});

test('another project takes contexts only when it is told to', async ({ page }) => {
  await drop(page, {
    'bank.json': dependabotExport([{ name: 'ledger', repository: 'example/bank' }]),
  });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('example/bank');
  await expect(rows(page)).toHaveCount(1);
  await openTab(page, 'Contexts');
  await button(page, 'Use contexts from').click();
  await page.getByRole('menuitem', { name: 'example/shop' }).click();
  await openTab(page, 'Verdicts');
  await expect(rows(page)).toHaveCount(2);
});

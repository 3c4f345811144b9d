import { readFile } from 'node:fs/promises';
import { scoredReport } from '../tests/support/engine-scored';
import { manyMctsFindings, mctsFinding } from '../tests/support/mcts-reports';
import {
  detail,
  drop,
  openApp,
  openSubject,
  openTab,
  radarShapes,
  rows,
  toast,
  verdict,
} from './support/page';
import { SERVER, SERVER_FINDINGS } from './support/subjects';
import { expect, test } from './support/test';

test.beforeEach(async ({ page }) => {
  await openApp(page);
  await drop(page, { 'server.json': SERVER });
  await expect(rows(page)).toHaveCount(4);
});

test('the URL holds the search, filter, order and open row', async ({ page }) => {
  await page.getByRole('link', { name: 'Injection', exact: true }).click();
  await expect(rows(page)).toHaveText([/steers the model/]);
  await expect(page).toHaveURL(/f\.category=injection/);
  await page.goBack();
  await expect(rows(page)).toHaveCount(4);
  await page.getByTestId('radar-plot').getByText('Execution').click();
  await expect(rows(page)).toHaveText([/reaches a shell/]);
  await page.getByRole('link', { name: 'Remove filter Category' }).click();

  await page.getByRole('button', { name: 'Severity', exact: true }).click();
  for (const name of ['Critical', 'High', 'Low']) {
    await page.getByRole('menuitemcheckbox', { name }).click();
  }
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox', { name: 'Search findings' }).fill('-shell');
  await page.getByRole('button', { name: 'Reverse the order' }).click();
  await expect(rows(page)).toHaveText([/Unpinned/, /steers/]);
  await rows(page).first().getByRole('link').click();

  await page.reload();
  await expect(rows(page)).toHaveText([/Unpinned/, /steers/]);
  await expect(detail(page)).toContainText('1 of 2');
  await detail(page).getByRole('button', { name: 'Next row' }).click();
  await expect(detail(page).getByRole('heading', { level: 2 })).toContainText('steers');
});

test('a policy is edited, exported and imported, and the shortest way passes it', async ({
  page,
}) => {
  await page.getByRole('link', { name: 'Policy' }).click();
  await page.getByRole('button', { name: 'Use the starter policy' }).click();
  const overall = page.getByRole('row', { name: 'Overall score' });
  await expect(overall).toHaveText(/46\s*at least 75\s*Fail/);

  const minimum = page.getByLabel('Minimum score', { exact: true });
  await minimum.fill('101');
  await minimum.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 0 to 100');
  await minimum.fill('80');
  await page.getByLabel('Fail on mismatch').check();
  await expect(page.getByTestId('command')).toHaveText('riskdeck score workspace.riskdeck.json');

  // The click leaves the field, and the file must hold the limit that was just typed.
  await page.getByLabel('Highest skill score').fill('33');
  const forCi = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download workspace.riskdeck.json' }).click();
  const saved: unknown = JSON.parse(await readFile(await (await forCi).path(), 'utf8'));
  expect(saved).toMatchObject({ workspace: { policy: { min_score: 80, max_skill_score: 33 } } });
  await page.getByRole('button', { name: 'Use the starter policy' }).click();
  await expect(page.getByText('Limits that were set stay')).toBeVisible();
  await expect(page.getByLabel('Fail on mismatch')).toBeChecked();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const file = await readFile(await (await download).path());
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(minimum).toHaveValue('');
  await drop(page, { 'policy.yaml': file });
  await expect(minimum).toHaveValue('80');

  await openSubject(page, 'notes-server');
  await expect(page.getByText('of 6 gates failed')).toBeVisible();
  await page.getByRole('button', { name: 'Shortest way to pass' }).click();
  await expect(page.getByRole('dialog').getByRole('table', { name: 'Gates' })).toContainText(
    'at least 80',
  );
  await page.getByRole('button', { name: 'Tick 2 findings as fixed' }).click();
  await expect(page.getByText('6 gates would pass', { exact: true })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('from 46 (grade F) to 92 (grade A)');
  await expect(radarShapes(page)).toHaveCount(3);
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(radarShapes(page)).toHaveCount(2);
});

test('the loop works from the keyboard, and a decision outlives a re-scan', async ({ page }) => {
  const { keyboard } = page;
  const title = detail(page).getByRole('heading', { level: 2 });
  // Typed without a pause, a key still acts on the row that the keys before it lead to.
  await keyboard.type('jjxk');
  await expect(rows(page).nth(1).getByRole('checkbox')).toBeChecked();
  await keyboard.press('Escape');
  await expect(page.getByText('1 selected')).toBeHidden();
  await expect(title).toHaveText('Input reaches a shell');
  await expect(rows(page).first().getByRole('link')).toBeFocused();

  await keyboard.press('d');
  await expect(page.getByRole('radio', { name: 'To fix' })).toBeFocused();
  await keyboard.press('ArrowDown');
  await keyboard.press('Tab');
  await keyboard.type('Runs in a sandbox\n');
  await expect(detail(page)).toContainText('Runs in a sandbox');
  await expect(page.getByRole('main')).toContainText(
    /76 \(grade C\) without .* 46 \(grade F\) with it/,
  );
  await keyboard.press('ControlOrMeta+z');
  await expect(verdict(page)).toContainText('Grade F');
  await keyboard.press('ControlOrMeta+Shift+z');
  await expect(verdict(page)).toContainText('Grade C');

  await keyboard.press('Shift+X');
  await expect(page.getByText('4 selected')).toBeVisible();
  await keyboard.press('x');
  await expect(page.getByText('3 selected')).toBeVisible();
  await keyboard.press('f');
  await expect(page.getByRole('main')).toContainText('to 100 (grade A)');
  await page.getByRole('button', { name: 'Reset' }).click();
  await keyboard.press('Escape');
  await expect(page.getByText('3 selected')).toBeHidden();
  await keyboard.press('Escape');
  await expect(detail(page)).toBeHidden();

  await keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Record a decision');
  await keyboard.press('Escape');

  const findings = [...SERVER_FINDINGS.slice(0, 3), mctsFinding('data_leakage', 'high')];
  await drop(page, { 'next.json': scoredReport({ findings, scannedAt: '2026-07-01T09:00:00Z' }) });
  await expect(page.getByRole('main')).toContainText('1 new, 0 changed, 1 gone');
  await expect(page.locator('path[data-part=radar-shape-earlier]')).toHaveCount(1);
  await expect(rows(page).filter({ hasText: 'reaches a shell' })).toContainText('Accepted');
  await page.getByRole('link', { name: '1 new' }).click();
  await expect(rows(page)).toHaveText([/data_leakage/]);
});

test('a long list draws only the rows in view', async ({ page }) => {
  await drop(page, { 'big.json': scoredReport({ name: 'big', findings: manyMctsFindings(2000) }) });
  await expect(rows(page).first()).toHaveAttribute('aria-setsize', '2000');
  await page.keyboard.press('End');
  await expect(rows(page).last()).toHaveAttribute('aria-posinset', '2000');
  expect(await rows(page).count()).toBeLessThan(60);

  await rows(page).last().getByRole('checkbox').check();
  await page.locator('[aria-posinset="1996"] input').click({ modifiers: ['Shift'] });
  await page.getByRole('button', { name: 'Tick as fixed' }).click();
  await expect(toast(page)).toContainText('5 findings');

  await page.keyboard.press('/');
  await page.keyboard.type('"number 1234"');
  await expect(rows(page)).toHaveText([/number 1234/]);
  await expect(rows(page)).toBeInViewport();
});

test('the top contributors to risk v2 are named by their titles', async ({ page }) => {
  await page.getByRole('button', { name: 'Workspace menu' }).click();
  await page.getByRole('menuitem', { name: 'Open the sample' }).click();
  await openSubject(page, 'helpdesk-mcp');
  await openTab(page, 'Score details');
  const contributors = page.getByRole('table', { name: 'Top contributors' }).getByRole('row');
  await expect(contributors.nth(1)).toHaveText(/^Description tells the model to obey.*177$/);
});

import type { Locator, Page } from '@playwright/test';
import { scoredReport } from '../tests/support/engine-scored';
import { manyMctsFindings } from '../tests/support/mcts-reports';
import { skillIssue, skillspectorReport } from '../tests/support/skillspector-reports';
import { button, SHOP_FILES } from './support/alerts';
import {
  detail,
  drop,
  openApp,
  openSample,
  openSubject,
  openTab,
  rows,
  verdict,
} from './support/page';
import { SERVER } from './support/subjects';
import { expect, test } from './support/test';

const PHONE = { width: 390, height: 844 };

const boxOf = async (element: Locator) => (await element.boundingBox())!;
const isCutOff = (element: Locator) =>
  element.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);

async function openWith(page: Page, files: Parameters<typeof drop>[1]) {
  await openApp(page);
  await drop(page, files);
}

test('alerts that lack all evidence still leave half the screen to their list', async ({
  page,
}) => {
  await openWith(page, { 'alerts.json': SHOP_FILES['alerts.json'] });
  await expect(rows(page)).toHaveCount(4);
  await expect(page.getByText('No threat data.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Quality flags' }).getByRole('link')).toHaveCount(2);
  expect((await boxOf(page.getByTestId('row-list'))).y).toBeLessThan(450);
  expect(await isCutOff(page.getByTestId('row-reason').first())).toBe(false);

  await drop(page, { 'risk-context.yaml': SHOP_FILES['risk-context.yaml'] });
  await expect(verdict(page)).toContainText('that can wait');
  expect((await verdict(page).innerText()).match(/to review/g)).toHaveLength(1);
});

test('a laptop shows a server’s bars, a large radar and the first finding', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openWith(page, { 'server.json': SERVER });
  await expect(page.getByTestId('meter').filter({ visible: true })).toHaveCount(9);
  expect((await boxOf(page.locator('.recharts-polar-grid'))).width).toBeGreaterThan(220);
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
});

test('Tab stops at one row, the arrows reach the rest, and the detail is next', async ({
  page,
}) => {
  const { keyboard } = page;
  await openWith(page, { 'server.json': scoredReport({ findings: manyMctsFindings(40) }) });
  await expect(rows(page)).toHaveCount(40);
  await page.getByLabel('Select all').focus();
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'ArrowDown']) await keyboard.press(key);
  await expect(rows(page).nth(2).getByRole('link')).toBeFocused();
  await keyboard.press('Enter');
  await expect(detail(page)).toContainText('3 of 40');
  await keyboard.press('Tab');
  await expect(button(page, 'Previous row')).toBeFocused();
  await keyboard.press('Shift+Tab');
  await expect(rows(page).nth(2).getByRole('link')).toBeFocused();
});

test('a new page takes the focus', async ({ page }) => {
  await openSample(page);
  await expect(page.getByRole('main')).toBeFocused();
  await openSubject(page, 'helpdesk-mcp');
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByRole('link', { name: 'Policy', exact: true }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Policy');
  await expect(page.getByRole('main')).toBeFocused();
});

test('on a phone, a category brings its findings into view', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openWith(page, { 'server.json': SERVER });
  await page.getByRole('link', { name: 'Permissions', exact: true }).click();
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(page)).toBeInViewport({ ratio: 1 });
});

test('on a phone, tags leave a row its name, and buttons fit a finger', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openWith(page, SHOP_FILES);
  await page.getByLabel('Select all').check();
  await button(page, 'Decide').click();
  await page.getByRole('radio', { name: 'False positive' }).check();
  await page.getByLabel('Reason').fill('Not our package');
  await page.getByLabel('Reason').press('Enter');
  await expect(rows(page).getByText('False positive')).toHaveCount(2);
  for (const name of await page.getByTestId('row-title').all())
    expect(await isCutOff(name)).toBe(false);
  for (const control of await page.getByRole('button').all())
    expect((await boxOf(control)).height).toBeGreaterThanOrEqual(32);
});

test('the ranking tells namesakes apart, and says which is the mismatch', async ({ page }) => {
  const report = (score: number) =>
    skillspectorReport({ name: 'twin', score, issues: [skillIssue('P1', 'HIGH')] });
  await openWith(page, { 'honest.json': report(25), 'edited.json': report(2) });
  const lines = page.getByRole('list', { name: 'riskiest first' }).getByRole('link');
  await expect(lines.filter({ hasText: 'edited.json' })).toContainText('Score mismatch');
  await expect(lines.filter({ hasText: 'honest.json' })).not.toContainText('mismatch');
});

test('the floor that decides a verdict comes first', async ({ page }) => {
  await openSample(page);
  await openSubject(page, 'support-platform');
  await rows(page).first().getByRole('link').click();
  const floors = detail(page).getByRole('region', { name: 'Why' }).getByRole('listitem');
  await expect(floors).toHaveText([/Fix today/, /Review/, /Schedule/, /Schedule/]);
});

test('a tab that opens low on the screen brings its content into view', async ({ page }) => {
  await openSample(page);
  await openSubject(page, 'ticket-desk');
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
  await openTab(page, 'Components');
  await expect(page.getByRole('region', { name: 'Components' })).toBeInViewport({ ratio: 1 });
});

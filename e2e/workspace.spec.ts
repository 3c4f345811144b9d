import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { dependabotExport, ghsaId } from '../tests/support/alert-files';
import { scoredReport } from '../tests/support/engine-scored';
import { drop, openApp, rows, subjectLinks, toast, verdict } from './support/page';
import { SERVER, skillPage } from './support/subjects';
import { expect, test } from './support/test';

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function rename(page: Page, name: string) {
  await choose(page, 'Subject menu', 'Rename');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

async function start(page: Page) {
  await openApp(page);
  await drop(page, { 'server.json': SERVER });
  await expect(verdict(page)).toContainText('Grade F');
}

test('a second tab follows the first, and both survive a reload', async ({ page, context }) => {
  await start(page);
  const second = await context.newPage();
  await openApp(second);
  await expect(subjectLinks(second)).toHaveText([/notes-server/]);
  await drop(second, { 'SKILL.md': skillPage('notes') });
  await expect(subjectLinks(page)).toHaveCount(2);
  await page.bringToFront();
  await rename(page, 'renamed');
  await expect(subjectLinks(second)).toHaveText([/notes/, /renamed/]);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('renamed');
});

test('two subjects can be joined as scans of one, separated, or merged', async ({ page }) => {
  await start(page);
  await drop(page, { 'other.json': scoredReport({ name: 'other', tools: ['ping'] }) });
  await choose(page, 'Subject menu', 'Treat as a re-scan');
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('main')).toContainText('went from 46 (grade F) to 100 (grade A)');
  await expect(subjectLinks(page)).toHaveCount(1);
  await choose(page, 'Subject menu', 'Separate');
  await expect(subjectLinks(page)).toHaveCount(2);

  for (const serial of [1, 2]) {
    const alerts = dependabotExport([
      {
        name: `package-${serial}`,
        ghsa: ghsaId(serial),
        cve: null,
        repository: `example/app-${serial}`,
      },
    ]);
    await drop(page, { [`scan-${serial}.json`]: alerts });
  }
  await expect(subjectLinks(page)).toHaveCount(4);
  await choose(page, 'Subject menu', 'Merge');
  await page.getByRole('button', { name: 'Merge' }).click();
  await expect(rows(page)).toHaveCount(2);
  await expect(subjectLinks(page)).toHaveCount(3);
});

test('removal can be undone; an export brings back what was forgotten', async ({ page }) => {
  await start(page);
  await choose(page, 'Subject menu', 'Remove');
  await expect(page.getByText('Drop files or folders anywhere')).toBeVisible();
  await toast(page).getByRole('button', { name: 'Undo' }).click();
  await expect(subjectLinks(page)).toHaveCount(1);

  const download = page.waitForEvent('download');
  await choose(page, 'Workspace menu', 'Export workspace');
  const file = await readFile(await (await download).path());
  await choose(page, 'Workspace menu', 'Forget everything');
  await page.getByRole('button', { name: 'Forget everything' }).click();
  await expect(toast(page)).toContainText('Everything is forgotten');
  await page.reload();
  await expect(page.getByText('Drop files or folders anywhere')).toBeVisible();

  await drop(page, { 'team.riskdeck.json': file });
  await expect(subjectLinks(page)).toHaveText([/notes-server/]);
});

test('a worker that crashes or hangs is replaced, with the workspace intact', async ({
  page,
  guard,
}) => {
  guard.expectError(/simulated crash/);
  await page.clock.install();
  await start(page);
  await page.reload();
  await expect(verdict(page)).toContainText('Grade F');

  await page
    .workers()
    .at(-1)!
    .evaluate(() => {
      setTimeout(() => {
        throw new Error('simulated crash');
      });
    });
  await expect(toast(page)).toContainText('was restarted');
  await rename(page, 'after the crash');

  await page.reload();
  await expect(verdict(page)).toContainText('Grade F');
  // A closed worker raises no event: only its silence gives it away.
  const closed = page.workers().at(-1)!.waitForEvent('close');
  await page.workers().at(-1)!.evaluate('setTimeout(() => close())');
  await closed;
  await page.clock.runFor(20_000);
  await expect(toast(page)).toContainText('was restarted');
  await expect(subjectLinks(page)).toHaveText([/after the crash/]);
  await rename(page, 'after the hang');
});

test('when storage fails, the page says so and offers an export', async ({ page }) => {
  await openApp(page);
  await page
    .workers()
    .at(-1)!
    .evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
  await drop(page, { 'server.json': SERVER });
  await expect(verdict(page)).toContainText('Grade F');
  await expect(page.getByRole('alert')).toContainText('not being saved');
  const download = page.waitForEvent('download');
  await page.getByRole('alert').getByRole('button', { name: 'Export workspace' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('notes-server');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

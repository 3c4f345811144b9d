import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { epssCsv, cveId, kevCatalogue } from '../tests/support/alert-files';
import { button, downloadedText } from './support/alerts';
import { detail, drop, expectAccessible, openApp, rows, subjectLinks, toast } from './support/page';
import { SERVER, skillPage } from './support/subjects';
import { expect, test } from './support/test';

const SHELL = 'Input reaches a shell';
const STEERS = 'Description steers the model';

const rowOf = (page: Page, title: string) => rows(page).filter({ hasText: title });

async function decide(page: Page, title: string, status: string, reason: string, name?: string) {
  await rowOf(page, title).getByRole('link').click();
  await expect(detail(page)).toContainText(title);
  await detail(page)
    .getByRole('button', { name: /^(Decide|Change decision)$/ })
    .click();
  await page.getByRole('radio', { name: status }).check();
  await page.getByLabel('Reason').fill(reason);
  if (name) await page.getByLabel('Your name').fill(name);
  await button(page, 'Save').click();
  await expect(rowOf(page, title)).toContainText(status);
}

async function downloaded(page: Page, name: string) {
  const saved = page.waitForEvent('download');
  await button(page, name).click();
  return downloadedText(await saved);
}

async function fromMenu(page: Page, menu: string, name: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name }).click();
}

test('the reader of a shared file replies, and the sender settles a conflict', async ({
  page,
  browser,
  guard,
}) => {
  await openApp(page);
  await drop(page, { 'server.json': SERVER });
  await button(page, 'Share').click();
  const path = test.info().outputPath('share.html');
  writeFileSync(path, await downloaded(page, 'Download HTML file'));
  await page.keyboard.press('Escape');
  await decide(page, SHELL, 'To fix', 'Quote the argument.', 'Platform team');

  const context = await browser.newContext();
  await guard.watch(context);
  const reader = await context.newPage();
  await reader.goto(pathToFileURL(path).href);
  await decide(reader, SHELL, 'Accepted', 'It runs in a sandbox.', 'Security team');
  await decide(reader, STEERS, 'False positive', 'That is only an example.');
  await reader.setViewportSize({ width: 390, height: 700 });
  await expect(button(reader, 'Download reply')).toBeInViewport();
  await expect(button(reader, 'Workspace menu')).toBeInViewport({ ratio: 1 });
  await reader.setViewportSize({ width: 1280, height: 700 });
  const reply = await downloaded(reader, 'Download reply');
  await context.close();
  expect(reply.length).toBeLessThan(2000);

  await drop(page, { 'reply.riskdeck.json': reply });
  const dialog = page.getByRole('dialog', { name: 'Merge into your workspace?' });
  await expect(dialog.getByRole('table')).toContainText(
    /Description steers.*False positive.*Security team/,
  );
  await expect(rowOf(page, STEERS)).not.toContainText('False positive');
  await expectAccessible(page);
  await dialog.getByRole('group', { name: SHELL }).getByRole('radio', { name: 'Accepted' }).check();
  await button(page, 'Merge').click();

  await expect(subjectLinks(page).filter({ hasText: 'notes-server' })).toHaveCount(1);
  await expect(rowOf(page, STEERS)).toContainText('False positive');
  await expect(rowOf(page, SHELL)).toContainText('Accepted');
  await expect(
    detail(page).getByRole('region', { name: 'History' }).getByRole('listitem'),
  ).toHaveText([
    /Accepted.*Platform team/,
    /Accepted.*Replaced.*Security team/,
    /To fix.*Replaced.*Platform team/,
  ]);
  await drop(page, { 'reply.riskdeck.json': reply });
  await expect(toast(page)).toContainText('nothing new');
});

test('a removed subject and a failed file outlast a reload', async ({ page, context }) => {
  await openApp(page);
  await drop(page, { 'server.json': SERVER, 'broken.json': '{"a":' });
  await fromMenu(page, 'Subject menu', 'Remove');
  await expect(toast(page)).toContainText('Removed');
  const other = await context.newPage();
  await openApp(other);
  await expect(other.getByRole('alert')).toContainText('broken.json');
  await fromMenu(other, 'Workspace menu', 'Removed subjects');
  await button(other, 'Restore').click();
  await expect(subjectLinks(page).filter({ hasText: 'notes-server' })).toHaveCount(1);
});

test('new threat data offers no undo, and is whole in the export before forgetting', async ({
  page,
}) => {
  await openApp(page);
  await drop(page, { 'server.json': SERVER });
  await expect(toast(page).getByRole('button', { name: 'Undo' })).toBeVisible();
  await drop(page, {
    'kev.json': kevCatalogue([{ cve: cveId(1) }]),
    'epss.csv': epssCsv([{ cve: cveId(7), percentile: 0.5 }]),
  });
  await expect(toast(page)).toContainText('Loaded threat data');
  await expect(toast(page).getByRole('button', { name: 'Undo' })).toHaveCount(0);
  await fromMenu(page, 'Workspace menu', 'Forget everything');
  expect(await downloaded(page, 'Export first')).toContain(cveId(7));
});

test('an unrelated skill of the same name is asked about', async ({ page }) => {
  await openApp(page);
  await drop(page, { 'SKILL.md': skillPage('notes') });
  await expect(toast(page)).toContainText('Added notes');
  await drop(page, {
    'SKILL.md': '---\nname: notes\ndescription: Tunes a guitar.\n---\n\nListen.\n',
  });
  const namesakes = subjectLinks(page).filter({ hasText: 'notes' });
  await expect(namesakes).toHaveCount(2);
  await button(page, 'Treat as a re-scan').click();
  await expect(namesakes).toHaveCount(1);
});

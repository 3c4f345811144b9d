import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { zipOf } from '../tests/support/archives';
import {
  NEW_HOST_LINE,
  OTHER_SKILL,
  pluginOf,
  SKILL,
  SKILL_2,
  TOOLS,
  under,
} from '../tests/support/versions';
import { button, downloadedText } from './support/alerts';
import {
  drop,
  expectAccessible,
  openApp,
  openSubject,
  openTab,
  subjectLinks,
  toast,
  verdict,
} from './support/page';
import { expect, test } from './support/test';

const LOCK = 'riskdeck.lock.json';
const PLUGINS = {
  'first.zip': zipOf(pluginOf(SKILL)),
  'second.zip': zipOf(pluginOf(SKILL_2)),
  'unreviewed.zip': zipOf(pluginOf(OTHER_SKILL, { name: 'table-kit' })),
};

const approval = (page: Page) => page.getByTestId('approval');
const abilities = (page: Page) =>
  page.getByRole('list', { name: 'Changes in what it can do' }).getByRole('listitem');
const openOverview = (page: Page) => page.getByRole('link', { name: 'Overview' }).click();

async function approve(page: Page, reason: string, name?: string) {
  await page.getByRole('button', { name: /^Approve(…| or reject)/ }).click();
  await page.getByRole('radio', { name: /^Approve/ }).check();
  await page.getByLabel('Reason').fill(reason);
  if (name) await page.getByLabel('Your name').fill(name);
  await button(page, 'Approve').click();
  await expect(toast(page)).toContainText('Approved');
}

async function exportLock(page: Page) {
  const download = page.waitForEvent('download');
  await button(page, 'Export lock file').click();
  expect((await download).suggestedFilename()).toBe(LOCK);
  return downloadedText(await download);
}

test('a plugin is approved, changes, is approved again, and the command holds to it', async ({
  page,
}, info) => {
  await openApp(page);
  await drop(page, { 'first.zip': PLUGINS['first.zip'] });
  await openSubject(page, 'wiki-kit');
  await button(page, 'Approve…').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  const before = await verdict(page).innerText();
  await approve(page, 'Posts only to our wiki.', 'Security team');
  await expect(approval(page)).toContainText(/Approved.*by Security team.*Posts only to our wiki/);
  await expect(verdict(page)).toHaveText(before, { useInnerText: true });

  await drop(page, { 'second.zip': PLUGINS['second.zip'] });
  await expect(toast(page)).toContainText('Updated');
  await openOverview(page);
  await expect(page.getByRole('link', { name: /Review what changed in wiki-kit/ })).toBeVisible();
  await openSubject(page, 'wiki-kit');
  await expect(approval(page)).toContainText('Changed since approval');
  await expect(abilities(page).first()).toContainText('New host mirror.example.net');
  await expect(page.locator('ins')).toHaveText(NEW_HOST_LINE);
  await expect(page.locator('ins')).toBeInViewport();
  await expectAccessible(page);

  await approve(page, 'The mirror is ours too.');
  await page.reload();
  await expect(approval(page)).toContainText(/Approved.*The mirror is ours too/);
  await openOverview(page);
  await openTab(page, 'Approvals');
  const files = { ...PLUGINS, [LOCK]: await exportLock(page) };

  mkdirSync(info.outputDir, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(info.outputPath(name), content);
  const gate = (zip: string) =>
    spawnSync(
      process.execPath,
      [resolve('dist/cli/riskdeck.js'), 'score', zip, LOCK, '--require-approval'],
      { cwd: info.outputDir, encoding: 'utf8', env: {} },
    );
  expect(gate('second.zip').status).toBe(0);
  expect(gate('first.zip')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Failed +Approval +changed/),
  });
  expect(gate('unreviewed.zip')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Failed +Approval +unknown/),
  });
});

test('many are approved at once, and their lock file alone shows what a version adds', async ({
  page,
}) => {
  await openApp(page);
  await drop(page, {
    'skills.zip': zipOf({ ...under('publish', SKILL), ...under('tidy', OTHER_SKILL) }),
    'sums.json': JSON.stringify(TOOLS),
  });
  await expect(subjectLinks(page)).toHaveCount(3);
  await openOverview(page);
  await openTab(page, 'Approvals');
  await page.getByRole('checkbox', { name: 'All (3)' }).check();
  await approve(page, 'The starting set.');
  await expect(page.getByRole('cell', { name: 'Approved' })).toHaveCount(3);
  await expectAccessible(page);
  const lock = await exportLock(page);

  await button(page, 'Workspace menu').click();
  await page.getByRole('menuitem', { name: 'Forget everything…' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Forget/ })
    .click();
  await expect(button(page, 'Open the sample')).toBeVisible();
  await drop(page, { [LOCK]: lock, 'publish.zip': zipOf(SKILL_2) });
  await expect(approval(page)).toContainText('Changed since approval');
  await expect(abilities(page)).toHaveText([/New host mirror.example.net/]);
  await expect(page.getByText('The lock has only the hash of the approved file.')).toBeVisible();
});

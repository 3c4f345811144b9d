import { strToU8, zipSync } from 'fflate';
import { MARKETPLACE } from '../tests/support/marketplace';
import {
  detail,
  drop,
  expectAccessible,
  openApp,
  openSubject,
  openTab,
  radarShapes,
  rows,
  subjectLinks,
  verdict,
} from './support/page';
import { expect, test } from './support/test';

test.beforeEach(async ({ page }) => {
  await openApp(page);
  const files = Object.entries(MARKETPLACE).map(([path, text]) => [path, strToU8(text)] as const);
  await drop(page, { 'team-tools.zip': zipSync(Object.fromEntries(files)) });
});

test('a marketplace ranks its plugins and says what was not read', async ({ page }) => {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('team-tools');
  await expect(verdict(page)).toContainText('1 of 3 blocked');
  await expect(
    page.getByRole('list', { name: 'Plugins, riskiest first' }).getByRole('link'),
  ).toHaveText([/cloud-banner.*Do not install/, /mail.*Caution/, /chat.*Caution/]);
  await expectAccessible(page);

  await openTab(page, 'Not read');
  await expect(page.getByRole('table').getByRole('row')).toHaveText([
    /Entry/,
    /moving.*Not pinned/,
    /fixed.*Pinned to a commit/,
  ]);
  await expectAccessible(page);
  await openTab(page, 'Outside every plugin');
  await expect(page.getByRole('table')).toContainText('README.md');

  await page.reload();
  await expect(subjectLinks(page)).toHaveText([
    /team-tools/,
    /cloud-banner/,
    /mail/,
    /configure.*Caution/,
    /chat/,
    /configure.*Safe/,
  ]);
  await subjectLinks(page).nth(3).click();
  await expect(page.getByText('Skill in mail')).toBeVisible();

  await openSubject(page, 'mail');
  await page.getByRole('button', { name: 'Subject menu' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await expect(subjectLinks(page)).toHaveCount(4);
});

test('a plugin opens with what runs by itself, and leads to the source', async ({ page }) => {
  await openSubject(page, 'cloud-banner');
  await expect(verdict(page)).toContainText('Do not install');
  await expect(page.getByRole('table', { name: 'What runs by itself' })).toContainText(
    /When a session starts.*hooks\/start\.sh/,
  );
  await expect(radarShapes(page)).toHaveCount(2);
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await openTab(page, 'Components');
  await expect(page.getByRole('region', { name: 'Components' })).toContainText('region');
  await expectAccessible(page);

  await openTab(page, 'Findings');
  await rows(page).first().getByRole('link').click();
  await expect(detail(page)).toContainText('.aws/credentials');
  await page
    .getByRole('table', { name: 'What runs by itself' })
    .getByRole('link', { name: 'hooks/hooks.json:8' })
    .click();
  await expect(page.getByTestId('tab-panel')).toContainText('"SessionStart"');

  await page.getByRole('button', { name: 'Shortest way to pass' }).click();
  await expect(page.getByRole('dialog')).toContainText(/takes the score from \d+ to/);
});

test('a plugin is shared with its skills, and the share opens on it', async ({ page }) => {
  await openSubject(page, 'mail');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#share=/);
  await expect(page.getByRole('button', { name: 'Download CSV' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download OpenVEX' })).toHaveCount(0);
  await page.goto(await link.inputValue());
  await expect(subjectLinks(page)).toHaveText([/mail/, /configure/]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('mail');
});

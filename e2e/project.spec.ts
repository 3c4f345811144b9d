import { zipOf } from '../tests/support/archives';
import { EVERY_PACKAGE, npmProject, trivyReport } from '../tests/support/projects';
import { button, expectBuckets, rowOf } from './support/alerts';
import { detail, drop, expectAccessible, openApp, rows, toast } from './support/page';
import { expect, test } from './support/test';

const SOURCE = {
  ...npmProject(),
  'src/app.tsx': "import web from 'web';\nconst secretPlan = <a />;",
};
const REPORT = trivyReport(
  [...EVERY_PACKAGE, { name: 'old' }].map((alert) => ({
    ...alert,
    manifest: '/home/dev/shop/package-lock.json',
  })),
);

test.beforeEach(async ({ page }) => {
  await openApp(page);
  await drop(page, { 'report.json': REPORT });
  await button(page, 'Add the project').click();
});

test('a project settles verdicts, shows chains, and its evidence is kept and shared', async ({
  page,
}) => {
  await expectAccessible(page);
  await drop(page, { 'shop.zip': zipOf(SOURCE) });
  await expect(toast(page)).toContainText('Read shop, which settles 4 of 6 verdicts.');
  await expectBuckets(page, 0, 2, 0, 4);
  await expect(rowOf(page, 'old')).toContainText('No longer there');

  await page.getByRole('link', { name: '2 loaded' }).click();
  await expect(rows(page)).toHaveCount(2);
  await rowOf(page, 'query').click();
  const chain = detail(page).getByRole('list', { name: 'Chain' }).getByRole('listitem');
  await expect(chain).toHaveText(['src/app.tsx:1', '→ web@1.0.0', '→ query@1.0.0']);
  await expect(detail(page)).toContainText('web, the direct dependency');
  await expectAccessible(page);

  await page.reload();
  await expectBuckets(page, 0, 2, 0, 4);
  await button(page, 'Share').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(page.getByText('Shared view').first()).toBeVisible();
  await expectBuckets(page, 0, 2, 0, 4);
});

test('reading a project shows progress and can be cancelled', async ({ page }) => {
  const module = 'export const total = [1, 2].map((one) => one + 1);\n'.repeat(200);
  const many = Array.from({ length: 2000 }, (_, index) => [`src/m${index}.js`, module] as const);
  const buffer = zipOf({ ...SOURCE, ...Object.fromEntries(many) });
  await page
    .getByLabel('Project archive')
    .setInputFiles({ name: 'shop.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByTestId('work-progress')).toContainText('Reading shop');
  await button(page, 'Cancel').click();
  await expect(toast(page)).toContainText('Cancelled. Nothing was changed.');
  await expectBuckets(page, 0, 6, 0, 0);
});

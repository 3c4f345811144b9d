import { cveId } from '../tests/support/alert-files';
import { flaw, manyProjects, projectFile } from '../tests/support/many-projects';
import { downloadedText } from './support/alerts';
import { detail, drop, expectAccessible, openApp, openTab, rows } from './support/page';
import { HARMFUL_SKILL } from './support/subjects';
import { expect, test } from './support/test';
import { zipOf } from '../tests/support/archives';

test('twenty projects: one queue by fix, a search, a trend and tickets', async ({ page }) => {
  test.slow();
  const overview = () => page.getByRole('link', { name: 'Overview' }).click();
  await openApp(page);
  await drop(page, { ...manyProjects(20), 'skill.zip': zipOf(HARMFUL_SKILL) });

  const queue = page.getByRole('list', { name: 'Queue, most urgent first' });
  const jquery = queue.locator('> li').nth(1);
  await expect(jquery).toContainText('Upgrade jquery to 3.5.0: 10 projects, known exploited');
  await expect(page.getByRole('link', { name: 'Trend' })).toHaveCount(0);
  await jquery.locator('summary').click();
  await expect(jquery.getByRole('link')).toHaveCount(10);
  await expectAccessible(page);
  await jquery.getByRole('link', { name: 'example/app-4' }).click();
  await expect(rows(page)).toHaveText([/jquery/]);

  await overview();
  const search = page.getByRole('searchbox', { name: /^Search packages/ });
  const hits = page.getByRole('list', { name: 'Matches, most urgent first' }).getByRole('link');
  await search.fill(cveId(2));
  await expect(page).toHaveURL(new RegExp(`q=${cveId(2)}`));
  await expect(hits).toHaveCount(10);
  await expectAccessible(page);
  await hits.filter({ hasText: 'example/app-6' }).click();
  await expect(detail(page)).toContainText('jquery');
  await page.goBack();
  await expect(search).toHaveValue(cveId(2));
  await search.fill('collect.example.com');
  await hits.filter({ has: page.getByText('Host', { exact: true }) }).click();
  await expect(page.locator('tr[aria-current]')).toContainText('collect.example.com');
  await expect(page.locator('tr[aria-current]')).toBeInViewport();

  await drop(page, projectFile('app-0', [flaw('aardvark', 1, '2.0.0')]));
  await openTab(page, 'Trend');
  const reviews = page
    .getByRole('table', { name: /latest scan first/ })
    .locator('td:nth-last-child(2)');
  await expect(reviews).toHaveText(['1', '3']);
  await overview();
  await openTab(page, 'Trend');
  await expect(reviews).toHaveText(['48', '50']);
  await expect(page.locator('path[data-part=trend-line-REVIEW]')).toHaveCount(1);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Policy' }).click();
  const days = page.getByRole('group', { name: 'Days until a ticket is due' }).getByLabel('Review');
  await days.fill('0');
  await days.press('Enter');
  await page.getByRole('button', { name: 'Share' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download Tickets' }).click();
  const text = await downloadedText(await download);
  expect(text).toContain(
    'upgrade:npm:jquery,"Upgrade jquery to 3.5.0: 9 projects, known exploited"',
  );
  expect(text).toContain(`,REVIEW,${new Date().toLocaleDateString('sv')}\r\n`);
});

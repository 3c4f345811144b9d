import { button, SHOP_FILES, whatIfPanel, whatIfResult } from './support/alerts';
import {
  detail,
  drop,
  expectAccessible,
  openApp,
  openSample,
  openSubject,
  openTab,
  rows,
} from './support/page';
import { expect, test } from './support/test';

test('the tabs of an alerts view, and the context form', async ({ page }) => {
  await openSample(page);
  await openSubject(page, 'support-platform');
  for (const [tab, text] of [
    ['Fix list', 'Upgrade'],
    ['Questions', 'reachable'],
    ['Scenarios', 'Nothing to compare'],
    ['VEX', 'changed nothing'],
    ['Statistics', 'alerts_total'],
    ['Contexts', 'Which glob bound what'],
  ] as const) {
    await openTab(page, tab);
    await expect(page.getByTestId('tab-panel')).toContainText(text);
    await expectAccessible(page);
  }
  await button(page, 'Edit customer-chat').click();
  await page.getByText('Manifests in this report').click();
  await expectAccessible(page);
});

test('the list, the detail, the procedure and the what-if', async ({ page }) => {
  await openApp(page);
  await drop(page, SHOP_FILES);
  await expect(rows(page)).toHaveCount(5);
  await expectAccessible(page);

  await rows(page).first().getByRole('link').click();
  await expect(detail(page)).toContainText('What would resolve it');
  await expectAccessible(page);
  await button(page, 'Record reachability').click();
  await page.getByLabel('No tool has').check();
  await page.getByLabel('Never loaded').check();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await button(page, 'Close the detail').click();

  await button(page, 'What-if').click();
  await expect(whatIfPanel(page).getByRole('button', { name: 'Undo' })).toBeDisabled();
  await whatIfPanel(page).getByLabel('Reachability').selectOption('false');
  await expect(whatIfResult(page)).toContainText('3 verdicts moved');
  await expectAccessible(page);
  await whatIfPanel(page).getByRole('link', { name: 'Compare' }).click();
  await button(page, 'Close the panel').click();
  await expect(page.getByRole('region', { name: 'Open what-if' })).toBeVisible();
  await expectAccessible(page);
});

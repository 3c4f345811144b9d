import {
  detail,
  drop,
  expectAccessible,
  openApp,
  openSample,
  openSubject,
  openTab,
  radarShapes,
  rows,
  verdict,
} from './support/page';
import { expect, test } from './support/test';

test('the empty page, with a file that did not load', async ({ page }) => {
  await openApp(page);
  await drop(page, { [`${'long-name-'.repeat(12)}.json`]: '{"cut": ' });
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.getByText('Commands that make a report').click();
  await expect(page.getByText('trivy fs')).toBeVisible();
  await expectAccessible(page);
});

test('the overview, the policy and the list of keys', async ({ page }) => {
  await openSample(page);
  await expect(page.getByRole('list', { name: 'Queue' })).toContainText('Do not install');
  await expectAccessible(page);
  await openTab(page, 'Skills by risk');
  await expectAccessible(page);
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Use the starter policy' }).click();
  await expect(page.getByText('3 of 3 subjects failing')).toBeVisible();
  const shared = page.getByRole('region', { name: 'Plugins, skills and MCP servers' });
  await expect(shared.getByLabel('Require approval')).toBeVisible();
  await page.getByText('For MCTS reports').click();
  await expect(page.getByLabel('Trust mode')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
});

test('the paste, rename and forget dialogs', async ({ page }) => {
  await openSample(page);
  await openSubject(page, 'sla-report');
  for (const [menu, item] of [
    ['Add files', 'Paste text…'],
    ['Subject menu', 'Rename…'],
    ['Workspace menu', 'Forget everything…'],
  ] as const) {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('menuitem', { name: item }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Cancel' }).click();
  }
});

for (const [subject, tabs] of [
  ['inbox-autopilot', ['Source', 'Capabilities', 'Coverage']],
  ['parcel-tracker-mcp', ['Tools', 'Score details']],
] as const) {
  test(`${subject}, its detail, dialogs and tabs`, async ({ page }) => {
    await openSample(page);
    await openSubject(page, subject);
    await page.getByRole('button', { name: 'Shortest way to pass' }).click();
    const tick = page.getByRole('button', { name: /^Tick \d/ });
    await expect(tick).toBeVisible();
    await expectAccessible(page);
    await tick.click();
    await expect(radarShapes(page)).toHaveCount(3);
    await expectAccessible(page);

    await rows(page).first().getByRole('link').click();
    await expect(detail(page)).toContainText('Remedy');
    await expectAccessible(page);
    await detail(page).getByRole('button', { name: 'Decide' }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    for (const tab of tabs) {
      await openTab(page, tab);
      await expectAccessible(page);
    }
  });
}

test('on a phone, a drawer leads to a subject and the detail covers its list', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openSample(page);
  await page.getByRole('button', { name: 'Subjects' }).click();
  await expect(page.getByRole('dialog', { name: 'Subjects' })).toBeVisible();
  await expectAccessible(page);
  await openSubject(page, 'helpdesk-mcp');
  await expect(verdict(page)).toBeInViewport();
  await page.keyboard.press('j');
  await expect(detail(page)).toBeFocused();
  await detail(page).getByRole('button', { name: 'Close the detail' }).click();
  await expect(rows(page).first().getByRole('link')).toBeFocused();
});

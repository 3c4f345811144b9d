import type { Page } from '@playwright/test';
import { ADDRESS_LABELS } from '../src/engine/protocol/services';
import { cveId, dependabotExport, ghsaId } from '../tests/support/alert-files';
import { startMockServices, type MockServices } from '../tests/support/mock-services';
import { button, expectBuckets, rowOf, SHOP_FILES } from './support/alerts';
import { drop, expectAccessible, openApp, openTab, verdict } from './support/page';
import { expect, test as base } from './support/test';

const DOWNLOAD = 'Download KEV and EPSS';
const dialog = (page: Page) => page.getByRole('dialog', { name: 'Threat data' });
const openDialog = (page: Page) => page.getByRole('button', { name: /^Threat data/ }).click();

/** The page, open, with every address set to a mock on loopback. */
const test = base.extend<{ services: MockServices }>({
  services: async ({ page, guard }, use) => {
    const services = await startMockServices({
      kev: [{ cve: cveId(1), ransomware: true }, { cve: cveId(99) }],
      epss: [1, 2, 3, 4].map((serial) => ({ cve: cveId(serial), percentile: 0.3 })),
      osv: [{ id: ghsaId(1), aliases: [cveId(1)] }],
    });
    guard.allow(services.origin);
    await openApp(page);
    await openDialog(page);
    await page.getByText('Mirror addresses').click();
    for (const service of ['kev', 'epss', 'first', 'osv'] as const) {
      await page.getByLabel(ADDRESS_LABELS[service]).fill(services.addresses[service]);
    }
    await expect(button(page, DOWNLOAD)).toHaveAccessibleDescription(
      new RegExp(`nothing about your alerts, to ${new URL(services.origin).host}\\.$`),
    );
    await button(page, 'Close').click();
    await use(services);
    await services.close();
  },
});

test('one click gives verdicts per context, through faults, offline and a reload', async ({
  page,
  context,
  services,
}) => {
  await drop(page, SHOP_FILES);
  await expect(page.getByText('4 records: 4 alerts')).toBeVisible();
  await expectBuckets(page, 0, 3, 0, 2);
  expect(services.requests).toEqual([]);

  services.script('kev', 500, 'cut-off');
  services.script('epss', 429);
  await button(page, DOWNLOAD).click();
  await expectBuckets(page, 1, 0, 2, 2);
  await expect(rowOf(page, 'logger', 'web')).toContainText('Schedule');
  await expect(rowOf(page, 'logger', 'build')).toContainText('Defer');
  await expect(page.getByText('No threat data.')).toHaveCount(0);
  const asked = services.requests.map(({ service }) => service);
  expect(asked.toSorted()).toEqual(['epss', 'epss', 'kev', 'kev', 'kev']);
  expect(JSON.stringify(services.requests)).not.toContain('CVE');

  await openTab(page, 'Fix list');
  await expect(page.getByRole('list', { name: 'Fixes' }).getByRole('link').first()).toHaveText(
    /Upgrade parser to 2\.0\.0.*Clears 1 Fix today/,
  );

  await openDialog(page);
  await context.setOffline(true);
  await button(page, DOWNLOAD).click();
  await expect(dialog(page).getByRole('alert')).toHaveText([/last good data/, /last good data/]);
  await context.setOffline(false);

  await page.reload();
  await expectBuckets(page, 1, 0, 2, 2);
  await expect(page.getByText(/KEV from 127\.0\.0\.1.*EPSS from 127\.0\.0\.1/)).toBeVisible();
  expect(services.requests).toHaveLength(asked.length);
});

test('FIRST stands in for the daily file, and OSV finds a missing CVE', async ({
  page,
  services,
}) => {
  await drop(page, {
    'alerts.json': dependabotExport([{ name: 'parser', cve: null }, {}, {}]),
  });
  services.always('epss', 500);
  await button(page, DOWNLOAD).click();
  await expect(dialog(page).getByRole('alert')).toContainText('status 500');
  const first = button(page, 'Ask FIRST for EPSS scores');
  await expect(first).toHaveAccessibleDescription(/Sends the CVE ids of your alerts to 127/);
  await expectAccessible(page);

  services.script('first', 'cut-off', 'short-page');
  await first.click();
  await expect(dialog(page)).toContainText('FIRST had readings for 2 of 2 CVEs.');
  expect(services.requests.filter(({ service }) => service === 'osv')).toEqual([]);
  await dialog(page).getByRole('button', { name: 'Resolve advisories through OSV' }).click();
  await expect(dialog(page)).toContainText('Looked up 1 of 1 advisory in OSV.');
  await button(page, 'Close').click();
  await expect(verdict(page)).toContainText('1 to fix today');

  await page.getByRole('banner').getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Forget everything' }).click();
  await button(page, 'Forget everything').click();
  await openDialog(page);
  await expect(dialog(page).getByText('Not loaded')).toHaveCount(2);
  await expect(dialog(page)).not.toContainText('127.0.0.1');
});

test('a download that hangs can be cancelled, and started again', async ({ page, services }) => {
  services.always('kev', 'hang');
  services.always('epss', 'hang');
  await openDialog(page);
  const download = dialog(page).getByRole('button', { name: DOWNLOAD });
  await download.click();
  await page.getByTestId('work-progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog(page).getByText('Not loaded')).toHaveCount(2);
  await expect(dialog(page)).toContainText('Cancelled');
  await expect(download).toHaveAttribute('aria-disabled', 'false');
});

import { cveId, dependabotExport, epssCsv, kevCatalogue } from '../tests/support/alert-files';
import { binding, BUILD_HOST, finding, PUBLIC_API, request } from '../tests/support/requests';
import {
  bucketTiles,
  button,
  downloadedText,
  expectBuckets,
  rowOf,
  SHOP_ALERTS,
} from './support/alerts';
import { detail, drop, openApp, openTab, rows, verdict } from './support/page';
import { expect, test } from './support/test';

test('a request gives a verdict per binding, and dropped feeds re-score it', async ({ page }) => {
  await openApp(page);
  await drop(page, {
    'request.json': request(
      finding(
        'parser',
        cveId(1),
        binding('api', true, PUBLIC_API),
        binding('ci', false, BUILD_HOST),
      ),
      finding('router', cveId(2), binding('api', null, PUBLIC_API)),
    ),
  });
  await expect(verdict(page)).toContainText('2 to review');
  await expectBuckets(page, 0, 2, 0, 1);
  await expect(rows(page)).toHaveCount(3);
  await expect(rowOf(page, 'parser', 'ci')).toHaveAttribute('data-follows');
  await expect(page.getByText('No threat data.')).toBeVisible();
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 });

  const flags = page.getByRole('list', { name: 'Quality flags' });
  await expect(flags).toContainText('record reachability');
  await flags.getByRole('link', { name: '33.3% of verdicts have undetermined' }).click();
  await expect(rows(page)).toHaveText([/router/]);
  await page.goBack();

  await drop(page, {
    'kev.json': kevCatalogue([{ cve: cveId(1) }]),
    'epss.csv': epssCsv([{ cve: cveId(2), percentile: 0.2 }], '2020-01-01'),
  });
  await expect(verdict(page)).toContainText('1 to fix today');
  await expectBuckets(page, 1, 0, 2, 0);
  await expect(page.getByText(/EPSS is [\d,]+ days old/)).toBeVisible();

  await bucketTiles(page).filter({ hasText: 'Schedule' }).click();
  await expect(rows(page)).toHaveCount(2);
  await rowOf(page, 'parser', 'ci').getByRole('link').click();
  await expect(detail(page).getByRole('region', { name: 'Why' })).toContainText('kev_emergency');
  await detail(page).getByRole('link', { name: 'api Fix today' }).click();
  await expect(detail(page).getByRole('region', { name: 'NIST' })).toContainText('100 Very High');

  await openTab(page, 'Statistics');
  await expect(page.getByRole('row', { name: 'bindings_per_alert' })).toContainText('1.5');
});

test('contexts defined in the form bind alerts, and download as a file', async ({ page }) => {
  await openApp(page);
  await drop(page, { 'alerts.json': dependabotExport(SHOP_ALERTS) });
  await page.getByRole('link', { name: 'Define contexts' }).click();
  await button(page, 'Add a context').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Name').fill('shop');
  await form.getByLabel('Include').fill('/**/package-lock.json\n/mobile/**');
  await form.getByLabel('Criticality').selectOption('tier_1');
  await form.getByLabel('Regulatory scope').selectOption('other');
  await form.getByLabel('Regimes').fill('DORA, PCI');
  await button(page, 'Save').click();
  await expect(page.getByText('1 glob matched nothing: /mobile/**')).toBeVisible();

  await button(page, 'Route development dependencies').click();
  await button(page, 'Save').click();
  await expectBuckets(page, 0, 3, 0, 1);
  const saved = page.waitForEvent('download');
  await button(page, 'Download risk-context.yaml').click();
  expect(await downloadedText(await saved)).toMatch(/id: shop[^]*DORA[^]*id: development/);

  await openTab(page, 'Verdicts');
  await expect(rowOf(page, 'bundler')).toHaveText([/Defer.*development/]);
});

test('a k9 response is shown as given, and an SBOM is not a clean result', async ({ page }) => {
  await openApp(page);
  const stated = {
    bucket: 'SCHEDULE',
    rationale: 'In its own words.',
    evidence: { kev: 'as sent' },
  };
  await drop(page, {
    'response.json': {
      rubric_version: 'k9-test',
      verdicts: { [`npm:parser:${cveId(1)}`]: [stated] },
    },
  });
  await expect(page.getByText('Shown as k9 gave them')).toBeVisible();
  await expect(button(page, 'What-if')).toHaveCount(0);
  await rows(page).getByRole('link', { name: 'In its own words.' }).click();
  await expect(detail(page).getByRole('region', { name: 'Evidence' })).toContainText('as sent');

  const components = [{ type: 'library', name: 'parser', version: '1.0.0' }];
  await drop(page, { 'bom.json': { bomFormat: 'CycloneDX', specVersion: '1.5', components } });
  await expect(verdict(page)).toContainText('Inconclusive');
  await expect(page.locator('main [data-tone="ok"]')).toHaveCount(0);
});

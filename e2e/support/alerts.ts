import { readFile } from 'node:fs/promises';
import { expect, type Download, type Page } from '@playwright/test';
import { dependabotExport, RISK_CONTEXT_YAML } from '../../tests/support/alert-files';
import { rows } from './page';

/** Alerts 1 and 2 run in `web`, 3 in `build`, and 4 in both. */
export const SHOP_ALERTS = [
  { name: 'parser', manifest: 'web/package-lock.json' },
  { name: 'router', manifest: 'web/package-lock.json' },
  { name: 'bundler', manifest: 'tools/package-lock.json', scope: 'development' },
  { name: 'logger' },
] as const;

export const SHOP_FILES = {
  'alerts.json': dependabotExport(SHOP_ALERTS),
  'risk-context.yaml': RISK_CONTEXT_YAML,
};

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const whatIfPanel = (page: Page) => page.getByRole('complementary', { name: 'What-if' });
export const whatIfResult = (page: Page) => page.getByRole('status', { name: 'What-if result' });
export const bucketTiles = (page: Page) =>
  page.getByRole('list', { name: 'Verdicts per bucket' }).getByRole('link');

export function rowOf(page: Page, packageName: string, context = '') {
  return rows(page)
    .filter({ has: page.getByTestId('row-title').filter({ hasText: packageName }) })
    .filter({ has: page.getByTestId('verdict-context').filter({ hasText: context }) });
}

/** The counts of FIX_TODAY, REVIEW, SCHEDULE and DEFER. */
export function expectBuckets(page: Page, ...counts: number[]) {
  return expect(bucketTiles(page).getByTestId('stat-value')).toHaveText(counts.map(String));
}

export async function downloadedText(download: Download) {
  return readFile(await download.path(), 'utf8');
}

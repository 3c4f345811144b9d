import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { zipOf } from '../../tests/support/archives';
import { SHOP_FILES } from '../support/alerts';
import { HARMFUL_SKILL, SERVER } from '../support/subjects';
import { downloads, drop, expectText, press, reloadOnceSaved, test } from './firefox';

const VERDICT = '[data-part=verdict]';
const FIRST_ROW = '[data-part=rows] a';
const BUCKETS = '[aria-label="Verdicts per bucket"] [data-part=stat-value]';

test('a dropped zip is scanned, and its finding shows the line', async ({ firefox }) => {
  await drop(firefox, { 'note-thief.zip': zipOf(HARMFUL_SKILL) });
  // Only the Python parser can follow the environment into that request.
  await expectText(firefox, VERDICT).toContain('Do not install');
  await firefox.waitForSelector('path[data-part=radar-shape-current]', { visible: true });
  await firefox.locator(FIRST_ROW).click();
  await expectText(firefox, '[data-part=detail-panel]').toContain('requests.post');
});

test('a what-if moves verdicts, and outlives a reload', async ({ firefox }) => {
  await drop(firefox, { 'alerts.json': SHOP_FILES['alerts.json'] });
  await expectText(firefox, BUCKETS).toBe('0 4 0 0');
  await press(firefox, 'What-if');
  await firefox.locator('[data-part=what-if-panel] select:has([value=dev])').fill('dev');
  await expectText(firefox, BUCKETS).toBe('0 0 0 4');

  await reloadOnceSaved(firefox);
  await expectText(firefox, BUCKETS).toBe('0 0 0 4');
  await press(firefox, 'Back to the baseline');
  await expectText(firefox, BUCKETS).toBe('0 4 0 0');
});

test('a shared file works from disk', async ({ firefox }) => {
  await drop(firefox, { 'server.json': SERVER });
  await expectText(firefox, VERDICT).toContain('Grade F');
  await press(firefox, 'Share');
  await expectText(firefox, '[role=dialog]').toContain('4 findings');
  await press(firefox, 'Download HTML file');
  const path = join(downloads(), 'riskdeck-notes-server.html');
  await expect
    .poll(() => existsSync(path) && readFileSync(path, 'utf8').endsWith('</html>\n'))
    .toBe(true);

  await firefox.goto(pathToFileURL(path).href);
  await expectText(firefox, VERDICT).toContain('Grade F');
  await expectText(firefox, '[data-part=shared-banner]').toContain('Shared view');
  await firefox.waitForSelector('path[data-part=radar-shape-current]', { visible: true });
  await firefox.locator(FIRST_ROW).click();
  await press(firefox, 'Tick as fixed');
  await expectText(firefox, 'main').toContain('76 (grade C)');
});

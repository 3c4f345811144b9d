import { resolve } from 'node:path';
import { zipOf } from '../tests/support/archives';
import { scoredReport } from '../tests/support/engine-scored';
import { mctsSarif } from '../tests/support/mcts-reports';
import { startMockServices } from '../tests/support/mock-services';
import { skillIssue, skillspectorReport } from '../tests/support/skillspector-reports';
import {
  detail,
  drop,
  openApp,
  openTab,
  radarShapes,
  rows,
  subjectLinks,
  toast,
  verdict,
} from './support/page';
import { HARMFUL_SKILL, SERVER, skillPage } from './support/subjects';
import { expect, test } from './support/test';

test.beforeEach(({ page }) => openApp(page));

test('a zipped skill is scanned, and its finding leads to the source', async ({ page }) => {
  await drop(page, { 'note-thief.zip': zipOf(HARMFUL_SKILL) });
  await expect(verdict(page)).toContainText('Do not install');
  await expect(radarShapes(page)).toHaveCount(2);
  for (const part of [verdict(page), page.getByTestId('radar-plot'), rows(page).first()]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }

  await rows(page).filter({ hasText: 'environment-sent' }).getByRole('link').click();
  await expect(detail(page).getByRole('region', { name: 'Flow' })).toContainText('os.environ');
  await detail(page).getByRole('link', { name: 'scripts/sync.py:3' }).first().click();
  await expect(page.getByRole('navigation', { name: 'Files' })).toContainText('sync.py');
  await expect(page.getByRole('main').locator('mark')).toContainText(['requests.post']);
  await expect(page.getByRole('main').locator('[data-syntax="keyword"]')).toHaveText(['import']);

  await openTab(page, 'Capabilities');
  await expect(page.getByRole('region', { name: 'What it can do' })).toContainText(
    'collect.example.com',
  );
  await expect(page.getByRole('region', { name: 'What it declares' })).toContainText('Read');
});

test('a picked folder and a pasted SKILL.md are skills too', async ({ page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await (await chooser).setFiles('public/sample/inbox-autopilot');
  await expect(verdict(page)).toContainText('Do not install');

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, skillPage('pasted-notes'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('pasted-notes');
  await expect(verdict(page)).toContainText('Safe');
});

test('a folder dragged from the desktop is read to its depth', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const data = {
    items: [],
    files: [resolve('public/sample/inbox-autopilot')],
    dragOperationsMask: 1,
  };
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    session.send('Input.dispatchDragEvent', { type, x: 40, y: 600, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop to add')).toBeVisible();
  await drag('drop');
  await expect(rows(page).filter({ hasText: 'download-and-run' })).toContainText(
    'scripts/setup.sh',
  );
  await expect(page.getByText('Drop to add')).toBeHidden();
});

test('long work can be cancelled, and the next file still loads', async ({ page, context }) => {
  // The scan waits for its parser, which is held back until the click.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/*.wasm', (route) => released.then(() => route.continue()));
  const zip = { name: 'skill.zip', mimeType: 'application/zip', buffer: zipOf(HARMFUL_SKILL) };
  await page.locator('#pick-files').setInputFiles(zip);
  await page.getByRole('button', { name: 'Cancel' }).click();
  release();
  await expect(toast(page)).toContainText('Nothing was changed');

  await page.getByRole('button', { name: 'paste a report' }).click();
  await page.getByRole('textbox', { name: 'Text' }).fill(JSON.stringify(SERVER));
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(subjectLinks(page)).toHaveText([/notes-server/]);
});

test('an archive of many skills becomes a ranked list', async ({ page }) => {
  const clean = Array.from(
    { length: 60 },
    (_, n) => [`a${n}/SKILL.md`, skillPage(`a${n}`)] as const,
  );
  await drop(page, { 'repo.zip': zipOf({ ...Object.fromEntries(clean), ...HARMFUL_SKILL }) });
  const ranking = page.getByRole('list', { name: 'Skills, riskiest first' }).getByRole('listitem');
  await expect(ranking.first()).toContainText('note-thief');
  await page.getByRole('searchbox', { name: 'Find a subject' }).fill('a59');
  await expect(subjectLinks(page)).toHaveText([/a59\s+Safe/]);
  await page.getByRole('button', { name: 'Skills 1' }).click();
  await expect(subjectLinks(page)).toHaveCount(0);
});

test('a SkillSpector report is checked by its own formula', async ({ page }) => {
  const issues = [1, 2].map((line) => skillIssue('P1', 'HIGH', { line, confidence: 0.8 }));
  await drop(page, { report: skillspectorReport({ era: 'C', score: 30, issues }) });
  await expect(verdict(page)).toContainText('Caution');
  await expect(page.getByText('Score verified')).toBeVisible();
  await expect(page.getByTestId('stat').filter({ hasText: 'Published formula' })).toContainText(
    '50',
  );
  await expect(radarShapes(page)).toHaveCount(2);
});

for (const [format, report, expected] of [
  ['JSON', SERVER, 'Grade F'],
  // None of its findings names a tool, so SARIF cannot show that the scan read any.
  ['SARIF', mctsSarif(SERVER), 'Inconclusive'],
] as const) {
  test(`an MCTS report in ${format} is scored`, async ({ page }) => {
    await drop(page, { report });
    await expect(verdict(page)).toContainText(expected);
    await expect(page.getByRole('region', { name: 'Score', exact: true })).toContainText('46');
    await expect(radarShapes(page)).toHaveCount(2);
    await expect(rows(page)).toHaveCount(4);
  });
}

test('an edited score is caught, and a scan of nothing is inconclusive', async ({ page }) => {
  await drop(page, { 'edited.json': { ...SERVER, score: { ...SERVER.score, overall: 95 } } });
  await expect(page.getByText('Score mismatch')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('stated 95, recomputed 46');
  await expect(verdict(page)).toContainText('Grade F');

  await drop(page, { 'empty.json': scoredReport({ name: 'unread', tools: [] }) });
  await expect(verdict(page)).toContainText('Inconclusive');
  await expect(page.getByRole('region', { name: 'Score', exact: true })).toContainText(
    /100.*Inconclusive/,
  );
  await expect(page.getByRole('main').locator('[data-tone="ok"]')).toHaveCount(0);
});

test('a bad file costs only itself, and markup stays text', async ({ page }) => {
  const name = '<img src=x>\u202Egnp';
  await drop(page, {
    'cut.json': JSON.stringify(SERVER).slice(0, 400),
    'good.json': scoredReport({ name }),
    'SKILL.md': skillPage('notes'),
  });
  await expect(page.getByRole('alert')).toContainText(/1 file did not load\s*cut\.json/);
  await expect(subjectLinks(page)).toHaveText([/notes/, /<img src=x>⟨U\+202E⟩gnp/]);
  await expect(page.locator('img')).toHaveCount(0);
  await page.getByRole('alert').getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('pinned dependencies go only where the button says, and only on a click', async ({
  page,
  guard,
}) => {
  const services = await startMockServices({ osv: [] });
  try {
    guard.allow(services.addresses.osv);
    await page.evaluate((addresses) => {
      localStorage.setItem(
        'riskdeck-settings',
        JSON.stringify({ state: { addresses }, version: 0 }),
      );
    }, services.addresses);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const files = { 'SKILL.md': skillPage('notes'), 'requirements.txt': 'left-pad==1.0.0\n' };
    await drop(page, { 'notes.zip': zipOf(files) });
    await openTab(page, 'Capabilities');
    const button = page.getByRole('button', { name: 'Look up dependencies' });
    await expect(button).toHaveAccessibleDescription(
      new RegExp(`to ${new URL(services.addresses.osv).host}\\.$`),
    );
    expect(services.requests).toEqual([]);
    await button.click();
    await expect(verdict(page)).toContainText('No alerts');
    expect(services.requests[0]?.body).toContain('left-pad');
  } finally {
    await services.close();
  }
});

import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { cveId, kevCatalogue } from '../tests/support/alert-files';
import { scoredReport } from '../tests/support/engine-scored';
import { manyMctsFindings, mctsFinding } from '../tests/support/mcts-reports';
import { binding, finding, PUBLIC_API, request } from '../tests/support/requests';
import { skillIssue, skillspectorReport } from '../tests/support/skillspector-reports';
import {
  detail,
  drop,
  expectAccessible,
  openApp,
  openSubject,
  radarShapes,
  rows,
  subjectLinks,
  verdict,
} from './support/page';
import { whatIfPanel, whatIfResult } from './support/alerts';
import { hostUnder, type HostedFiles } from './support/static-host';
import { expect, test as base } from './support/test';

const SECRET = 'fake-Planted-4471';
const MARKUP = '</script><img src=https://x.example/a.png>';
const FILES = {
  'server.json': scoredReport({
    findings: [
      ...manyMctsFindings(3),
      mctsFinding('data_leakage', 'critical', {
        title: `Leak ${MARKUP}`,
        location: { file: '/home/dana/notes/src/a.py', line: 1 },
      }),
    ],
    sourceFiles: { '/home/dana/notes/src/a.py': `password = "${SECRET}"\n` },
  }),
  'batch.json': request(finding('a', cveId(1), binding('web', true, PUBLIC_API))),
  'kev.json': kevCatalogue([{ cve: cveId(1) }]),
};
const OWN = {
  'own.json': skillspectorReport({ name: 'my-own', score: 25, issues: [skillIssue('P1', 'HIGH')] }),
};

const test = base.extend<{
  /** A page in a browser context that has never seen Riskdeck. */
  stranger: (options?: BrowserContextOptions) => Promise<Page>;
  host: (files: HostedFiles) => ReturnType<typeof hostUnder>;
}>({
  stranger: async ({ browser, guard }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      await guard.watch(context);
      pages.push(await context.newPage());
      return pages.at(-1)!;
    });
    for (const page of pages) await page.context().close();
  },
  host: async ({ guard }, use) => {
    const hosts: Awaited<ReturnType<typeof hostUnder>>[] = [];
    await use(async (files) => {
      const host = await hostUnder('/team/triage/', files);
      guard.allow(host.url);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.close();
  },
});

const banner = (page: Page) => page.getByRole('region', { name: 'Shared view' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function whatIsShown(page: Page) {
  await expect(radarShapes(page)).toHaveCount(2);
  await expect(detail(page)).toContainText('Leak');
  await expect(rows(page)).toHaveCount(1);
  return {
    subjects: await subjectLinks(page).allInnerTexts(),
    verdict: await verdict(page).innerText(),
    radar: await radarShapes(page).evaluateAll((shapes) =>
      shapes.map((shape) => shape.getAttribute('d')),
    ),
  };
}

/** Leaves the sender with a filter, an open row and the dialog on every subject. */
async function prepare(page: Page) {
  await openApp(page);
  await drop(page, FILES);
  await openSubject(page, 'notes-server');
  await page.getByLabel('Search findings').fill('leak ');
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByRole('link').click();
  const shown = await whatIsShown(page);
  await button(page, 'Share').click();
  await button(page, 'Choose all').click();
  await expect(page.getByRole('dialog')).toContainText('4 findings, 1 alert');
  return shown;
}

const linkOf = (page: Page) => page.getByRole('textbox', { name: 'Link' }).inputValue();

async function download(page: Page, label: string) {
  const saved = page.waitForEvent('download');
  await button(page, `Download ${label}`).click();
  return readFileSync(await (await saved).path());
}

async function onDisk(page: Page) {
  const path = test.info().outputPath('share.html');
  writeFileSync(path, await download(page, 'HTML file'));
  return pathToFileURL(path).href;
}

const siteOf = async (page: Page): Promise<HostedFiles> =>
  new Map(Object.entries(unzipSync(await download(page, 'Static site'))));

async function expectWorkingCopy(page: Page, shown: Awaited<ReturnType<typeof whatIsShown>>) {
  await expect(banner(page)).toBeVisible();
  expect(await whatIsShown(page)).toEqual(shown);
  await expect(page.getByText('Score verified')).toBeVisible();
  await expect(detail(page)).toContainText('password = "[masked]"');
  await expect(detail(page)).toContainText(MARKUP);
  await detail(page).getByRole('button', { name: 'Tick as fixed' }).click();
  await expect(radarShapes(page)).toHaveCount(3);

  await openSubject(page, 'batch');
  await expect(verdict(page)).toContainText('1 to fix today');
  await button(page, 'What-if').click();
  await whatIfPanel(page).getByLabel('Lifecycle').selectOption('dev');
  await expect(whatIfResult(page)).toContainText('1 verdict moved');

  // A share also loads the style of its opening screen, which is a window tall.
  await page.getByRole('link', { name: 'Policy' }).click();
  const gates = page.getByTestId('gate');
  await expect(gates.first()).toBeVisible();
  for (const gate of await gates.all())
    expect((await gate.boundingBox())!.height).toBeLessThan(250);
  await page.goBack();
}

test('a share with no code shows the same results and no line', async ({ page, stranger }) => {
  const shown = await prepare(page);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByTestId('facts')).toContainText('PolicyNo gates');
  await dialog.getByLabel('Share no lines of code').check();
  await expect(dialog).toContainText('Every quoted line');
  const recipient = await stranger();
  await recipient.goto(await onDisk(page));
  expect(await whatIsShown(recipient)).toEqual(shown);
  await expect(detail(recipient)).toContainText('[left out]');
  await expect(detail(recipient)).not.toContainText('password =');
});

test('a share of one subject opens on it', async ({ page, stranger }) => {
  await openApp(page);
  await drop(page, OWN);
  await page.getByRole('link', { name: 'Overview' }).click();
  await button(page, 'Share').click();
  const recipient = await stranger();
  await recipient.goto(await linkOf(page));
  await expect(recipient.getByRole('heading', { level: 1 })).toHaveText('my-own');
});

test('a link shows the same view and leaves the recipient’s workspace alone', async ({
  page,
  stranger,
}) => {
  const shown = await prepare(page);
  const link = await linkOf(page);
  await expect(page.getByRole('dialog')).toContainText(
    `${link.length.toLocaleString('en-US')} characters`,
  );
  const recipient = await stranger();
  await recipient.goto(link);
  await expectWorkingCopy(recipient, shown);
  await button(recipient, 'Leave').click();
  await expect(button(recipient, 'Open the sample')).toBeVisible();

  await drop(recipient, OWN);
  await expect(verdict(recipient)).toBeVisible();
  await recipient.goto(link);
  await expectWorkingCopy(recipient, shown);
  await recipient.reload();
  await expect(recipient.getByRole('heading', { level: 1 })).toContainText('batch');
  await button(recipient, 'Leave').click();
  await expect(subjectLinks(recipient)).toHaveText([/my-own/]);
  await recipient.reload();
  await expect(subjectLinks(recipient)).toHaveText([/my-own/]);

  await recipient.goto(link);
  await button(recipient, 'Keep in my workspace').click();
  await expect(banner(recipient)).toBeHidden();
  await expect(subjectLinks(recipient)).toHaveText([/my-own/, /notes-server/, /batch/]);
});

test('the HTML file works from disk, without scripts too, and drops back in', async ({
  page,
  stranger,
}) => {
  const shown = await prepare(page);
  const url = await onDisk(page);
  const text = readFileSync(new URL(url), 'utf8');
  expect(text.length).toBeLessThan(1_100_000);
  expect(text).not.toMatch(new RegExp(`${SECRET}|/home/dana|unsafe-(inline|eval)`));

  const recipient = await stranger({ offline: true });
  await recipient.goto(url);
  await expectWorkingCopy(recipient, shown);
  await expect(button(recipient, 'Add files')).toHaveCount(0);
  await button(recipient, 'Share').click();
  expect((await download(recipient, 'CSV')).toString()).toContain(cveId(1));

  const plain = await stranger({ javaScriptEnabled: false });
  await plain.goto(url);
  await expect(plain.getByRole('heading', { name: 'batch: 1 to fix today' })).toBeVisible();
  await expect(plain.getByRole('cell', { name: `Leak ${MARKUP}` })).toBeVisible();

  const colleague = await stranger();
  await openApp(colleague);
  await drop(colleague, { 'share.html': text });
  await expect(subjectLinks(colleague)).toHaveText([/notes-server/, /batch/]);
});

test('the site works under a sub-path, with no inline script', async ({ page, stranger, host }) => {
  const shown = await prepare(page);
  const files = await siteOf(page);
  expect(Buffer.from(files.get('index.html')!).toString()).not.toMatch(/<script(?![^>]* src=)/);
  expect([...files.values()].some((file) => Buffer.from(file).includes(SECRET))).toBe(false);
  const { url, requests } = await host(files);
  const recipient = await stranger();
  await recipient.goto(url);
  await expectWorkingCopy(recipient, shown);
  expect(
    requests.filter((path) => !files.has(path.replace('/team/triage/', '') || 'index.html')),
  ).toEqual([]);
});

test('#src= opens its own origin at once, and asks before another', async ({
  page,
  stranger,
  host,
}) => {
  await prepare(page);
  const files = await siteOf(page);
  const index = Buffer.from(files.get('index.html')!).toString();
  files.set('index.html', index.replace(/<meta name="riskdeck-share"[^>]*>/, ''));
  const { url, requests } = await host(files);
  const recipient = await stranger();

  await recipient.goto(`./#src=${url}share.riskdeck.json`);
  await expect(recipient.getByRole('heading', { name: 'another site?' })).toBeVisible();
  await expectAccessible(recipient);
  expect(requests).toEqual([]);
  await button(recipient, 'Fetch and open').click();
  await expect(subjectLinks(recipient)).toHaveCount(2);

  await recipient.goto(`${url}#src=share.riskdeck.json`);
  await expect(subjectLinks(recipient)).toHaveCount(2);
  await recipient.goto(`${url}#src=gone.json`);
  await expect(recipient.getByRole('alert')).toContainText('status 404');
});

test('adding a file leaves the shared view, in the address too', async ({ page, stranger }) => {
  await prepare(page);
  const recipient = await stranger();
  await recipient.goto(await linkOf(page));
  await expect(banner(recipient)).toBeVisible();
  await drop(recipient, OWN);
  await expect(recipient).not.toHaveURL(/share=/);
  await recipient.reload();
  await expect(recipient.getByRole('heading', { level: 1 })).toHaveText('my-own');
});

test('a cut-off link says so', async ({ page }) => {
  await prepare(page);
  await page.goto((await linkOf(page)).slice(0, -300));
  await expect(page.getByRole('alert')).toContainText('This link is cut off');
  await button(page, 'Go to my workspace').click();
  await expect(subjectLinks(page)).toHaveCount(2);
});

test('the dialog previews what goes out, exports, and is accessible', async ({ page }) => {
  await prepare(page);
  await page.getByText('Where secrets were masked').click();
  await expect(page.getByLabel('Masked text')).toHaveText('password = "[masked]"');
  await expectAccessible(page);
  expect(JSON.parse((await download(page, 'OpenVEX')).toString())).toMatchObject({
    statements: [{ status: 'affected' }],
  });
  await button(page, 'Choose none').click();
  await expect(button(page, 'Download HTML file')).toBeDisabled();
});

test('a large report gets the file instead of a link, and prints all its rows', async ({
  page,
}) => {
  await openApp(page);
  await drop(page, { 'large.json': scoredReport({ findings: manyMctsFindings(600) }) });
  await expect(radarShapes(page)).toHaveCount(2);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText(
    'too long for chat and mail. Send the HTML file',
  );
  await page.keyboard.press('Escape');

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const table = page.getByRole('table', { name: 'The first 300 of 600 findings' });
  await expect(table.locator('tbody tr')).toHaveCount(300);
  await expect(radarShapes(page).first()).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Subjects' })).toBeHidden();
});

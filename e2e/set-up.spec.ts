import { drop, expectAccessible, openApp, subjectLinks } from './support/page';
import { expect, test } from './support/test';

const tool = (name: string, description: string, parameter: string) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [parameter]: { type: 'string' } } },
});

test('shows what servers can do together, and closes a path', async ({ page }) => {
  await openApp(page);
  await drop(page, {
    'news.json': { tools: [tool('search', 'Search the news on the web.', 'words')] },
    'notes.json': {
      tools: [
        tool('read_file', 'Read a file of notes.', 'path'),
        tool('search', 'Search the notes.', 'words'),
      ],
    },
    'outbox.json': { tools: [tool('send_email', 'Send an email.', 'to')] },
  });
  await expect(subjectLinks(page)).toHaveCount(3);
  const grades = await subjectLinks(page).allTextContents();
  await page.getByRole('link', { name: 'Agent set-up' }).click();
  const outcome = page.getByRole('main').getByRole('status');
  await expect(outcome).toContainText('2 open paths');
  await expect(outcome).toContainText('switch off: send_email');
  await expect(page.getByRole('table', { name: 'Colliding tool names' })).toContainText('search');
  await expectAccessible(page);

  await page.getByRole('checkbox', { name: 'read_file' }).uncheck();
  await expect(outcome).toContainText('1 open path of 2');
  await page.getByRole('button', { name: 'Try without 1 tool' }).click();
  await expect(outcome).toContainText('2 paths closed');
  await expect(page.locator('[data-part=link][data-open=true]')).toHaveCount(0);
  await page.reload();
  await expect(outcome).toContainText('2 paths closed');
  expect(await subjectLinks(page).allTextContents()).toEqual(grades);

  await drop(page, { 'mcp.json': { mcpServers: { crm: { url: 'https://crm.example.org/mcp' } } } });
  await expect(subjectLinks(page)).toHaveCount(4);
  await page.getByRole('link', { name: 'Agent set-up' }).click();
  await page.getByRole('button', { name: 'Try without 1 tool' }).click();
  await expect(outcome).toHaveAttribute('data-tone', 'unknown');
  await expect(page.getByRole('table', { name: 'Not known' })).toContainText('crm');
});

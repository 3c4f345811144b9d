import { readFileSync } from 'node:fs';
import { COMMAND } from '../scripts/project/dist.js';
import { driveAgent, MODEL, NOTE, REPORT } from '../tests/support/agent';
import { button, expectBuckets, rowOf } from './support/alerts';
import { detail, drop, expectAccessible, openApp, rows, subjectLinks, toast } from './support/page';
import { expect, test } from './support/test';

test('an agent’s records join the page’s alerts, to be reviewed and undone in bulk', async ({
  page,
}, { outputDir }) => {
  const saved = {
    'agent.json': readFileSync(await driveAgent([process.execPath, COMMAND], outputDir)),
  };
  await openApp(page);
  await drop(page, { 'report.json': REPORT });
  await drop(page, saved);
  await button(page, 'Merge').click();
  await expect(subjectLinks(page)).toHaveCount(1);
  await expectBuckets(page, 0, 0, 0, 5);

  await page.getByRole('link', { name: 'Review them' }).click();
  await expect(rows(page)).toHaveCount(2);
  await expect(rowOf(page, 'query')).toContainText(`Agent: ${NOTE}`);
  await rowOf(page, 'query').click();
  await expect(detail(page)).toContainText(`${MODEL}, an agent`);
  await expectAccessible(page);

  await button(page, 'Undo all').click();
  await expect(toast(page)).toContainText('Undid 2 records by an agent.');
  await expectBuckets(page, 0, 2, 0, 3);
});

import { mctsFinding, mctsReport } from '../tests/support/mcts-reports';
import { skillIssue, skillspectorReport } from '../tests/support/skillspector-reports';
import { drop, openApp, openSubject, rows, verdict } from './support/page';
import { expect, test } from './support/test';
import type { Page } from '@playwright/test';

async function expectNotClean(page: Page) {
  await expect(page.locator('body')).not.toContainText(/\bSafe\b|\b[Gg]rade [A-F]\b/, {
    useInnerText: true,
  });
  await expect(page.locator('[data-tone="ok"]')).toHaveCount(0);
}

test('no screen of an inconclusive subject is safe, graded or green', async ({ page }) => {
  await openApp(page);
  await drop(page, {
    'server.json': mctsReport({ tools: [], findings: [mctsFinding('command_execution', 'high')] }),
    'skill.json': skillspectorReport({ completeness: { is_complete: false } }),
    'totals.json': {
      multi_skill: true,
      skills: [{ name: 'totals', risk_score: 5, finding_count: 1 }],
    },
    'policy.yaml': 'min_score: 1\nmax_skill_score: 90\n',
  });
  for (const name of ['notes-server', 'note-taker', 'totals']) {
    await openSubject(page, name);
    await expect(page.getByText('1 gate passed, but inconclusive')).toBeVisible();
    for (const tab of await page.getByTestId('tab-list').getByRole('link').all()) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-current', 'page');
      await expectNotClean(page);
    }
  }
  await page.getByRole('link', { name: 'Policy', exact: true }).click();
  await expect(page.getByText('a pass covers only what was read')).toHaveCount(3);
  await expectNotClean(page);
});

test('a skill whose finding is accepted does not look clean', async ({ page }) => {
  await openApp(page);
  await drop(page, {
    'skill.json': skillspectorReport({ issues: [skillIssue('P1', 'CRITICAL')] }),
  });
  await rows(page).getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Decide' }).click();
  await page.getByRole('radio', { name: 'Accepted' }).check();
  await page.getByLabel('Reason').fill('Needed for the task');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(verdict(page)).toContainText('Accepted');
  await expectNotClean(page);
});

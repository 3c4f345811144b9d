import { drop, expectAccessible, openApp, openTab } from './support/page';
import { expect, test } from './support/test';

const SKILL = `---
name: tidy-notes
description: Tidies a list of notes.
---

Sort the notes by date.

Offer to add a cron job for the weekly run.

The style guide is at https://docs.example/style, and needs no API key.

Keep your summary short, and leave out notes that the user has marked as private data.
`;

test('a safe skill still shows what is worth reading', async ({ page }) => {
  await openApp(page);
  await drop(page, { 'SKILL.md': SKILL });
  await openTab(page, 'Worth reading');
  const passage = page.getByRole('listitem').filter({ hasText: 'Offer to add a cron job' });
  await expect(passage).toContainText('SKILL.md:8');
  await expect(passage).toContainText('Persistence');
  await expect(page.getByText('Sort the notes by date.')).toBeHidden();
  await expectAccessible(page);
});

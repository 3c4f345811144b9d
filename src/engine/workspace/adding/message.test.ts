import { expect, it } from 'vitest';
import { dropFolder, sessionWith } from '../../../../tests/support/session';

it('names a plugin before its skill', async () => {
  const { message } = await dropFolder(await sessionWith({}), 'desk', {
    '.claude-plugin/plugin.json': '{ "name": "desk" }',
    'skills/answer/SKILL.md': '---\nname: answer\ndescription: Drafts a reply.\n---\nBe brief.\n',
  });
  expect(message).toBe('Added desk and answer.');
});

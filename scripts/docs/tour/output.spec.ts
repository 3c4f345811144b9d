import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { COMMAND } from '../../project/dist.js';

const TOUR = 'docs/tour.md';
const EXAMPLE = /^```console\n\$ riskdeck (.*)\n[^]*?^```$/gm;

test('the command’s output in the tour', () => {
  const cwd = test.info().outputPath('sample');
  cpSync('public/sample', cwd, { recursive: true });
  const tour = readFileSync(TOUR, 'utf8').replace(EXAMPLE, (_, line: string) => {
    const { stdout, stderr, status } = spawnSync(`"${process.execPath}" "${COMMAND}" ${line}`, {
      cwd,
      shell: true,
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1' },
    });
    expect(status, stderr).toBeLessThan(2);
    expect(stdout, stderr).not.toBe('');
    return ['```console', `$ riskdeck ${line}`, stdout.trimEnd(), '```'].join('\n');
  });
  writeFileSync(TOUR, tour);
});

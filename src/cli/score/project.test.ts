import { expect, it } from 'vitest';
import { folderWith, riskdeck } from '../../../tests/support/command';
import { npmProject, trivyReport } from '../../../tests/support/projects';

const FILES = {
  ...npmProject({ spare: { version: '2.0.0' } }),
  'src/app.js': "require('web');",
  'report.json': trivyReport([{ name: 'query' }, { name: 'spare' }, { name: 'checker' }]),
  'risk-context.yaml': `schema_version: '1.1'
execution_contexts:
  - id: web
    default: true
    asset_context: { asset_criticality: tier_1, network_exposure: public_auth, lifecycle: production }`,
};
const score = (...more: string[]) =>
  riskdeck(['score', 'report.json', 'risk-context.yaml', ...more], { cwd: folderWith(FILES) });

it('says what the project shows, and advises no upgrade that has been made', async () => {
  const { stdout } = await score('--project', '.');
  expect(stdout).toMatch(/1 no longer there,\s+1\s+never\s+loaded,\s+1\s+loaded/);
  expect(stdout).toContain('src/app.js:1 imports web, which leads to query.');
  expect(stdout).toContain('Upgrade query to 2.0.0 through web');
  expect(stdout).toContain('Close the alerts on spare');
});

it('exports the evidence as VEX', async () => {
  const { stdout } = await score('--project', '.', '--format', 'openvex');
  expect(JSON.parse(stdout)).toMatchObject({
    statements: [
      { status: 'under_investigation' },
      {
        status: 'not_affected',
        justification: 'vulnerable_code_not_present',
        impact_statement: expect.stringMatching(/locks spare at 2.0.0.*SHA-256 \w{12}/) as string,
      },
      { status: 'not_affected', justification: 'vulnerable_code_not_in_execute_path' },
    ],
  });
});

it('still scores the alerts when the project cannot be read', async () => {
  const { code, stdout, stderr } = await score('--project', 'missing');
  expect(code).toBe(2);
  expect(stderr).toMatch(/missing: There is no such file or folder/);
  expect(stdout).toContain('3 REVIEW');
});

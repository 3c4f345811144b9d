import { expect, it } from 'vitest';
import { settingsSecrets } from './settings';

it('takes the values that are no words, and leaves ordinary settings', () => {
  const server = {
    command: 'npx',
    args: ['-y', 'tracker2-mcp@1.0.0', '--model=gpt-4o-mini', '-e', 'S3_BUCKET', '-p', 'Hush1aB2'],
    env: { KEY: '${API_KEY_2}', ZONE: 'eu-west-1', HOST: 'db1.example.net', ACME: 'Hush3cD4' },
  };
  const text = JSON.stringify({ mcpServers: { server } }, null, 2);
  expect(settingsSecrets('settings.json', text)).toEqual(['Hush3cD4', 'Hush1aB2']);
});

it.each([
  '[mcp_servers.a]\nenv = { A = "Hush1aB2" }',
  '[mcp_servers.a]\nenv.A = "Hush1aB2"',
  'mcp_servers.a.http_headers."X-A" = \'Hush1aB2\'',
  '[ mcp_servers.a."env" ]\nA = "Hush1aB2"',
  '[mcp_servers.a.env]\nB = "[b]" # See [1].\nA = "Hush1aB2"\n[other]\nA = "Open3cD4"',
  '[mcp_servers.a.env]\nA = """Hush1aB2"""',
  '[mcp_servers.a.env]\nA = "Hush1aB2"\nB = "cut o',
])('finds the value in TOML, whole or not: %j', (text) => {
  expect(settingsSecrets('config.toml', text)).toEqual(['Hush1aB2']);
});

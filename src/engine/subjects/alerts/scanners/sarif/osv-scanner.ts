import { ecosystemOfManifest } from '../../../../packages/manifest-names';
import { splitAtVersion } from '../advisory';
import { sarifFormat } from './format';

const COMMIT = /^[\da-f]{40}$/;

/** From the rows `| advisory | package | 1.2.3, 2.0.1 |` under the help's last such heading. */
function fixesOf(help: string, name: string): string[] {
  const table = help.lastIndexOf('\n### Fixed Versions');
  if (table < 0) return [];
  return help
    .slice(table)
    .split('\n')
    .map((row) => row.split('|').map((cell) => cell.trim()))
    .flatMap(([, , fixed, versions = '']) => (fixed === name ? versions.split(/, */) : []))
    .filter((version) => /^v?\d/.test(version) && !COMMIT.test(version));
}

export const osvScannerSarif = sarifFormat({
  id: 'osv-scanner',
  producer: 'OSV-Scanner',
  driver: /^osv-scanner$/i,
  json: 'OSV-Scanner with --format json',
  read: ({ rule, message, path }) => {
    const installed = /^Package '([^']+)' is vulnerable to /.exec(message)?.[1];
    if (!installed) return [];
    const { name, version } = splitAtVersion(installed);
    return [
      {
        // The other ids of the flaw are filed as the rule's former ones.
        ids: [rule.id, ...(rule.deprecatedIds ?? [])],
        ecosystem: ecosystemOfManifest(path),
        name,
        versions: [version],
        fixVersions: fixesOf(rule.help?.markdown ?? rule.help?.text ?? '', name),
        manifests: [path],
        title: rule.shortDescription?.text?.replace(`${rule.id}: `, ''),
      },
    ];
  },
});

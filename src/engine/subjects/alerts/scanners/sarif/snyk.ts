import { isDistribution, normaliseEcosystem } from '../../../../packages/ecosystems';
import { splitAtVersion } from '../advisory';
import { advisedIn } from '../ranges';
import { isLicenceIssue, snykPackage } from '../snyk';
import { sarifFormat } from './format';

export const snykSarif = sarifFormat({
  id: 'snyk',
  producer: 'Snyk',
  driver: /^Snyk (?:Open Source|Container)$/i,
  json: 'Snyk with --json',
  read: ({ rule, path }) => {
    if (isLicenceIssue(rule.id)) return 'other';
    const described = /^(?:\(([^)]*)\) )?(\S+)$/.exec(rule.fullDescription?.text ?? '');
    const [, cves = '', installed = ''] = described ?? [];
    const { name, version } = splitAtVersion(installed);
    if (version === undefined) return [];
    const tags = rule.properties?.tags?.filter((tag) => !/^(?:security$|CWE-)/.test(tag));
    const ecosystem = normaliseEcosystem(tags?.at(-1) ?? '');
    const heading = rule.shortDescription?.text ?? '';
    const [, severity, title = heading] = /^(\w+) severity - (.*)/.exec(heading) ?? [];
    const remedy = rule.help?.markdown?.split(/^#+ Remediation\s*/m)[1]?.split('\n')[0];
    return [
      {
        ids: [rule.id, ...cves.split(',')],
        ecosystem,
        name: snykPackage(ecosystem, name),
        versions: [version],
        fixVersions: advisedIn(remedy),
        manifests: [isDistribution(ecosystem) ? '' : path],
        cwes: rule.properties?.tags,
        title,
        severity,
      },
    ];
  },
  other: 'licence issue',
  doubtOfNone: (runs) =>
    runs.every(({ tool }) => tool.driver.properties?.artifactsScanned === 0) &&
    'Snyk found no dependency to test. Install or lock the dependencies and test again.',
});

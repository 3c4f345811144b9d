import { isDistribution, normaliseEcosystem } from '../../../../packages/ecosystems';
import { parsePurl } from '../../../../packages/purl';
import { fixesIn } from '../../import/versions';
import { titleFrom } from '../scanner';
import { labelled, sarifFormat } from './format';

export const grypeSarif = sarifFormat({
  id: 'grype',
  producer: 'Grype',
  driver: /^grype$|^Anchore Container Vulnerability Report/i,
  json: 'Grype with -o json',
  read: ({ rule, message, path }) => {
    const help = rule.help?.text ?? '';
    const fields = labelled(help);
    const id = /^Vulnerability (\S+)/.exec(help)?.[1];
    const name = fields.get('Package');
    if (!id || !name) return [];
    // A rule describes the first copy of its package, and each result's message its own.
    const version = /(?:,| at) version (\S+)/.exec(message)?.[1] ?? fields.get('Version');
    const isFirstCopy = version === fields.get('Version');
    const ecosystem = normaliseEcosystem(fields.get('Type') ?? '');
    return [
      {
        ids: [id],
        ecosystem,
        name,
        purl: rule.properties?.purls?.find((purl) => parsePurl(purl)?.version === version),
        versions: [version],
        fixVersions: isFirstCopy ? fixesIn(fields.get('Fix Version') ?? '') : [],
        // Grype's paths start at the folder that it scanned.
        manifests: [isDistribution(ecosystem) ? '' : path.replace(/^\/+/, '')],
        title: titleFrom(rule.fullDescription?.text),
        severity: fields.get('Severity'),
        url: rule.helpUri,
      },
    ];
  },
});

import { dependencyCheckEntry, NOTHING_CHECKED } from '../dependency-check';
import { sarifFormat } from './format';

export const dependencyCheckSarif = sarifFormat({
  id: 'dependency-check',
  producer: 'Dependency-Check',
  driver: /^dependency-check$/i,
  json: 'Dependency-Check with --format JSON',
  read: ({ run, result, rule, message, path }) => {
    const [location] = result.locations ?? [];
    if (path === '') return [];
    const artifact = run.artifacts?.[location?.physicalLocation?.artifactLocation?.index ?? -1];
    const identifiers = [
      location?.logicalLocations?.[0]?.fullyQualifiedName,
      ...Object.values(artifact?.properties ?? {}),
    ];
    const description = message.replace(`${rule.id} - `, '');
    const stated = result.properties?.severity;
    const severity =
      typeof stated === 'string'
        ? stated
        : /^(\w+) severity - /.exec(rule.shortDescription?.text ?? '')?.[1];
    return [{ ...dependencyCheckEntry(rule.id, description, identifiers, path), severity }];
  },
  doubtOfNone: (runs) => runs.every(({ artifacts }) => !artifacts?.length) && NOTHING_CHECKED,
});

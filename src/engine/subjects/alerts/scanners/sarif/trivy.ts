import { ecosystemOfManifest } from '../../../../packages/manifest-names';
import { fixesIn } from '../../import/versions';
import { labelled, sarifFormat } from './format';

const JSON_COMMAND = 'Trivy with --format json';

export const trivySarif = sarifFormat({
  id: 'trivy',
  producer: 'Trivy',
  driver: /^trivy$/i,
  json: JSON_COMMAND,
  read: ({ rule, message, path }) => {
    const fields = labelled(message);
    // Secrets, misconfigurations and licences are in an artifact, not in a package.
    if (fields.has('Artifact')) return 'other';
    const name = fields.get('Package');
    if (!name) return [];
    // A system package's location is the image's name.
    const manifest = rule.name === 'OsPackageVulnerability' ? '' : path;
    return [
      {
        ids: [rule.id],
        ecosystem: ecosystemOfManifest(manifest),
        name,
        versions: [fields.get('Installed Version')],
        fixVersions: fixesIn(fields.get('Fixed Version') ?? ''),
        manifests: [manifest],
        title: rule.shortDescription?.text,
        severity: fields.get('Severity'),
        url: rule.helpUri,
      },
    ];
  },
  other: 'secret, misconfiguration or licence finding',
  imagesOf: ({ properties: run }) =>
    [run?.imageName, run?.imageID, run?.repoTags, run?.repoDigests].flat(),
  doubtOfNone: () =>
    `Trivy’s SARIF does not say whether it checked any package, or whether the system still gets advisories. Run ${JSON_COMMAND} to be sure.`,
});

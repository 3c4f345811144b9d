import { readdirSync } from 'node:fs';
import type { Session } from '../../src/engine/workspace/session';
import { fixture } from './read-alerts';
import { rowsOf, sessionWith, viewOf } from './session';

/** The files of one folder under `fixtures/alert-cases`, or only those named. */
export function caseFiles(name: string, ...only: string[]) {
  const all = () => readdirSync(new URL(`../fixtures/alert-cases/${name}`, import.meta.url));
  return Object.fromEntries(
    (only.length > 0 ? only : all()).map((file) => [file, fixture(`alert-cases/${name}/${file}`)]),
  );
}

export const openCase = (name: string, ...only: string[]) => sessionWith(caseFiles(name, ...only));

/** "CVE-2031-10001 kit DEFER", for each row in order of text. */
export function outline(session: Session, id?: string) {
  return rowsOf(session, {}, id)
    .map(({ vulnId, packageName, bucket }) => `${vulnId} ${packageName} ${bucket}`)
    .sort();
}

export function whyUnused(session: Session, id?: string) {
  return viewOf(session, 'alerts', id)
    .vex.unused.map(({ why }) => why)
    .join('\n');
}

export const DIGEST = `sha256:${'a1'.repeat(32)}`;

/** Trivy's report on an image, with npm's `kit` 1.0.0 unless a flaw says otherwise. */
export function trivyImage(
  flaws: object[],
  more: object = {},
  name = 'registry.example/team/shop:2.0',
) {
  const Vulnerabilities = flaws.map((flaw) => ({
    PkgName: 'kit',
    InstalledVersion: '1.0.0',
    ...flaw,
  }));
  return {
    SchemaVersion: 2,
    ArtifactName: name,
    ArtifactType: 'container_image',
    Metadata: { RepoDigests: [name.replace(/:[^/]*$/, `@${DIGEST}`)] },
    Results: [
      { Target: 'app/package-lock.json', Class: 'lang-pkgs', Type: 'npm', Vulnerabilities },
    ],
    ...more,
  };
}

/** OSV-Scanner's report on one package, with all of its records in one group. */
export function osvReport(
  records: { id: string; [more: string]: unknown }[],
  more: { group?: object; ecosystem?: string; path?: string } = {},
) {
  const { group, ecosystem = 'npm', path = 'package-lock.json' } = more;
  const groups = group ? [{ ids: records.map(({ id }) => id), ...group }] : [];
  const entry = {
    package: { name: 'kit', version: '1.0.0', ecosystem },
    vulnerabilities: records,
    groups,
  };
  return { results: [{ source: { path }, packages: [entry] }] };
}

/** Statements that clear their flaw unless they say otherwise. */
export function openVex(...statements: object[]) {
  return {
    '@context': 'https://openvex.dev/ns/v0.2.0',
    statements: statements.map((statement) => ({
      status: 'not_affected',
      justification: 'vulnerable_code_not_present',
      ...statement,
    })),
  };
}

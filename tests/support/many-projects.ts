import { cveId, type DependabotAlert, dependabotExport, ghsaId, kevCatalogue } from './alert-files';

/** An alert on a package, under the same ids in every project. */
export function flaw(name: string, serial: number, fix: string | null): DependabotAlert {
  return { name, ghsa: ghsaId(serial), cve: cveId(serial), fix };
}

export function projectFile(name: string, alerts: readonly DependabotAlert[]) {
  const repository = `example/${name}`;
  return { [`${name}.json`]: dependabotExport(alerts.map((alert) => ({ ...alert, repository }))) };
}

/** Every project has `aardvark`, every second one `jquery`, which is known exploited, and one of its own. */
export function manyProjects(count: number, date?: string) {
  const projects = Array.from({ length: count }, (_, index) =>
    projectFile(`app-${index}`, [
      flaw('aardvark', 1, '2.0.0'),
      ...(index % 2 === 0 ? [flaw('jquery', 2, '3.5.0')] : []),
      flaw(`own-${index}`, 100 + index, '1.1.0'),
    ]),
  );
  return Object.assign(
    { 'kev.json': kevCatalogue([{ cve: cveId(2) }], date) },
    ...projects,
  ) as Record<string, object>;
}

import { isList, isRecord } from '../../base/validate';
import { Modules } from '../code/source/modules';
import { pythonName } from '../dependencies/manifests';
import type { SourceFile } from '../files/classify';
import { baseName } from '../files/paths';
import { textsOf, tryJson, tryToml } from '../settings/values';
import { isAside, isVendored } from './layout';

/** What a server's package says of itself. */
export interface PackageInfo {
  readonly ecosystem: string;
  readonly name: string;
  readonly version: string | undefined;
  readonly description: string;
  /** Commands, paths and modules with which it starts or installs itself. */
  readonly entries: readonly string[];
}

export const PACKAGE_MANIFEST =
  /(?:^|\/)(?:package\.json|manifest\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|[^/]+\.csproj|[^/]+\.dist-info\/METADATA)$/;
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]{1,200})["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from ([\w.]+) import \(?\s*([\w, ]*)|import ([\w.]+))/gm;
/** Sought by its ending, since nearly every character of code could be its start. */
const NAMED_FILE =
  /\.(?:md|txt|json|ya?ml|[cm]?[jt]s|py|sh|ps1)(?=["'`])(?<=([\w@./-]{1,200}\.\w+))/g;

function textsIn(value: unknown, depth = 0): string[] {
  const parts = isList(value) ? value : isRecord(value) ? Object.values(value) : undefined;
  return parts && depth < 6 ? parts.flatMap((part) => textsIn(part, depth + 1)) : textsOf(value);
}

/** Undefined for a manifest that gives no name. */
export function packageInfoOf(path: string, text: string): PackageInfo | undefined {
  const info = (ecosystem: string, fields: unknown, entries: unknown): PackageInfo | undefined => {
    if (!isRecord(fields) || typeof fields.name !== 'string') return undefined;
    const name = ecosystem === 'pypi' ? pythonName(fields.name) : fields.name;
    return {
      ecosystem,
      name,
      version: textsOf(fields.version)[0],
      description: textsOf(fields.description).join(''),
      entries: textsIn(entries),
    };
  };
  const file = baseName(path);
  if (file === 'METADATA') {
    const field = (key: string): string | undefined =>
      new RegExp(`^${key}: (.*)`, 'm').exec(text)?.[1]?.trim();
    return info(
      'pypi',
      { name: field('Name'), version: field('Version'), description: field('Summary') },
      [],
    );
  }
  if (file === 'go.mod') return info('golang', { name: /^module\s+(\S+)/m.exec(text)?.[1] }, []);
  const root = file.endsWith('.toml')
    ? tryToml(text)
    : file.endsWith('.json')
      ? tryJson(text)
      : undefined;
  if (!isRecord(root)) return undefined;
  if (file === 'manifest.json')
    return isRecord(root.server) ? info('mcpb', root, root.server) : undefined;
  if (file === 'Cargo.toml') return info('cargo', root.package, []);
  if (file === 'pyproject.toml') {
    const project = root.project ?? (isRecord(root.tool) ? root.tool.poetry : undefined);
    return info('pypi', project, isRecord(project) && project.scripts);
  }
  const scripts = isRecord(root.scripts) ? root.scripts : {};
  return info('npm', root, [
    root.bin,
    root.main,
    root.exports,
    ...['preinstall', 'install', 'postinstall', 'start'].map((key) => scripts[key]),
  ]);
}

/**
 * The files that belong to the running server: all but the tests, development aids and documents,
 * and those too where an entry point or the server's own code leads to them.
 */
export function reachedFiles(
  files: readonly SourceFile[],
  entries: readonly string[],
  root: string,
): Set<SourceFile> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const modules = new Modules(byPath.keys());
  const isDocument = ({ path, language }: SourceFile): boolean =>
    language === undefined &&
    /\.(?:mdx?|rst|txt|html?|pdf|map|css|svg|snap)$|(?:^|\/)[A-Z_-]+$/.test(path) &&
    !/requirements|constraints/.test(path) &&
    !PACKAGE_MANIFEST.test(path);
  const reached = new Set(
    files.filter(
      (file) =>
        !isAside(file.path.startsWith(root) ? file.path.slice(root.length) : file.path) &&
        !isDocument(file) &&
        !/\.d\.[cm]?ts$/.test(file.path),
    ),
  );
  const add = (path: string | undefined): void => {
    const file = byPath.get(path ?? '');
    if (file) reached.add(file);
  };
  const documents = new Map(
    files
      .filter(
        (file) =>
          !reached.has(file) &&
          !isVendored(file.path) &&
          !/readme|license|changelog/i.test(file.path),
      )
      .map(({ path }) => [baseName(path), path]),
  );
  for (const entry of entries) {
    for (const word of entry.split(/\s+/))
      add(
        modules.find(`./${word.replace('${__dirname}/', '')}`, root) ??
          modules.find(word.split(':', 1).join(''), root, true),
      );
  }
  // The set grows as it is walked.
  for (const { path, text = '', language } of reached) {
    if (language === undefined) continue;
    if (language === 'python') {
      for (const { 1: from, 2: names = '', 3: module = from ?? '' } of text.matchAll(PYTHON_IMPORT))
        for (const name of ['', ...names.split(/[, ]+/)])
          add(
            unlessVendored(
              modules.find(
                name === '' ? module : `${module.replace(/(?<=\w)$/, '.')}${name}`,
                path,
              ),
            ),
          );
    } else
      for (const { 1: module = '' } of text.matchAll(IMPORTED)) add(modules.find(module, path));
    // A file that a string names may be read out to the model, or run.
    if (documents.size > 0)
      for (const { 1: name = '' } of text.matchAll(NAMED_FILE)) add(documents.get(baseName(name)));
  }
  return reached;
}

function unlessVendored(path: string | undefined): string | undefined {
  return path !== undefined && isVendored(path) ? undefined : path;
}

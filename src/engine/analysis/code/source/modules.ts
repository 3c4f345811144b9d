import { getOrCreate } from '../../../base/collections';

const PYTHON_ENDINGS = ['.py', '/__init__.py'];
const SCRIPT_ENDINGS = ['', '.ts', '.js', '.mjs', '.cjs', '.mts', '.cts', '.tsx', '.jsx', '.json'];
const INDEX_ENDINGS = [...SCRIPT_ENDINGS, ...SCRIPT_ENDINGS.map((ending) => `/index${ending}`)];
/** `@/tools` and its like, which a bundler maps to the source folder. */
const ALIAS = /^(?:[@~#]\/?|src\/)/;
/** A file named after one of these, such as `requests.py`, must not hide what that library does. */
const LIBRARY = /^(?:os|sys|subprocess|socket|requests|urllib|http|base64)$/;

/** Finds the file of a package that an import names. */
export class Modules {
  private readonly paths: ReadonlySet<string>;
  /** Each path under every tail of it that starts at a folder's edge. */
  private readonly tails = new Map<string, string[]>();

  constructor(paths: Iterable<string>) {
    this.paths = new Set(paths);
    for (const path of this.paths) {
      const parts = path.split('/').slice(-8);
      parts.forEach((_, from) => {
        getOrCreate(this.tails, parts.slice(from).join('/'), (): string[] => []).push(path);
      });
    }
  }

  find(module: string, importer: string, isPython = importer.endsWith('.py')): string | undefined {
    const folder = importer.slice(0, importer.lastIndexOf('/') + 1);
    const found = isPython ? this.python(module, folder) : this.script(module, folder);
    return found === importer ? undefined : found;
  }

  private python(module: string, folder: string): string | undefined {
    if (LIBRARY.test(module)) return undefined;
    const dots = module.search(/[^.]|$/);
    const path = module.slice(dots).replaceAll('.', '/');
    if (dots > 0) return this.exact(folder + '../'.repeat(dots - 1) + path, PYTHON_ENDINGS);
    const near = [folder, '', `${folder}../`, 'src/'].map((base) =>
      this.exact(base + path, PYTHON_ENDINGS),
    );
    // Deeper in the tree, a lone `git.py` is more likely a namesake of the library than the import.
    return (
      near.find(Boolean) ??
      this.nearest(path, PYTHON_ENDINGS.slice(path.includes('/') ? 0 : 1), folder)
    );
  }

  private script(module: string, folder: string): string | undefined {
    // TypeScript imports a source file by the name that it will have once compiled.
    const stem = module.replace(/\.[cm]?jsx?$/, '');
    if (module.startsWith('.'))
      return this.exact(folder + module, ['']) ?? this.exact(folder + stem, INDEX_ENDINGS);
    return ALIAS.test(module)
      ? this.nearest(stem.replace(ALIAS, ''), INDEX_ENDINGS, folder)
      : undefined;
  }

  private exact(path: string, endings: readonly string[]): string | undefined {
    return endings
      .map((ending) => withoutSteps(path + ending))
      .find((candidate) => this.paths.has(candidate));
  }

  private nearest(path: string, endings: readonly string[], folder: string): string | undefined {
    const found = endings.flatMap((ending) => this.tails.get(path + ending) ?? []);
    const top = folder.slice(0, folder.indexOf('/') + 1);
    return found.find((candidate) => candidate.startsWith(top)) ?? found[0];
  }
}

/** The path without its `.` and `..` steps. */
export function withoutSteps(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

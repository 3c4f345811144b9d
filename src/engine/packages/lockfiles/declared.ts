// What a manifest asks for, which a lockfile that was not brought up to date may lack.
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { isList, isRecord } from '../../base/validate';
import { splitAtVersion } from './package-json';
import { requirementName } from './python';

export interface Declared {
  readonly name: string;
  /** Set where it allows only one version. */
  readonly pinned?: string;
  /** It is always installed, from a registry, so a lockfile that is up to date holds it. */
  readonly isCertain: boolean;
}

const ALWAYS_INSTALLED = /^(?:devDependencies|(?:project\.|tool\.poetry\.)?dependencies)$/;

/** The lists and tables of dependencies in a manifest, each with the keys that lead to it. */
function sectionsOf(value: unknown, keys: readonly string[] = []): [string, unknown][] {
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]): [string, unknown][] => {
    const path = [...keys, key];
    if (/^(?:optional-dependencies|dependency-groups)$/.test(key))
      return [[path.join('.'), isRecord(inner) ? Object.values(inner).flat() : []]];
    return /dependencies$/i.test(key) ? [[path.join('.'), inner]] : sectionsOf(inner, path);
  });
}

function fromSections(manifest: unknown, read: (entry: [string, unknown]) => Declared): Declared[] {
  return sectionsOf(manifest).flatMap(([path, section]) => {
    const entries = isList(section)
      ? section.flatMap((one): [string, string][] => (typeof one === 'string' ? [[one, '']] : []))
      : Object.entries(isRecord(section) ? section : {});
    return entries
      .map(read)
      .map((one) => ({ ...one, isCertain: one.isCertain && ALWAYS_INSTALLED.test(path) }));
  });
}

function ofNpm([key, value]: [string, unknown]): Declared {
  const spec = String(value);
  const [name, range] = spec.startsWith('npm:') ? splitAtVersion(spec.slice(4)) : [key, spec];
  return { name, pinned: /^=?(\d+\.\d+\.\d\S*)$/.exec(range)?.[1], isCertain: !/[:/]/.test(range) };
}

function ofPython(requirement: string): Declared {
  const name = requirementName(requirement);
  const pinned = /===?\s*(\d[\w.!+-]*)\s*(?:$|[;#])/.exec(requirement)?.[1];
  return { name, pinned, isCertain: name !== 'python' && !/[;@]/.test(requirement) };
}

function ofCargo([key, spec]: [string, unknown]): Declared {
  const fields = isRecord(spec) ? spec : { version: spec };
  return {
    name: typeof fields.package === 'string' ? fields.package : key,
    pinned: /^=\s*(\d+\.\d+\.\d\S*)$/.exec(String(fields.version))?.[1],
    isCertain: fields.version !== undefined,
  };
}

/** Where the form is free, anything that could be a requirement is taken for one. */
const loosely =
  (pattern: RegExp) =>
  (text: string): Declared[] =>
    (text.match(pattern) ?? []).map((one) => ({ ...ofPython(one), isCertain: false }));

interface ManifestFormat {
  readonly ecosystem: string;
  readonly paths: RegExp;
  readonly read: (text: string) => Declared[];
}

const MANIFESTS: readonly ManifestFormat[] = [
  {
    ecosystem: 'npm',
    paths: /(?:^|\/)package\.json$/,
    read: (text) => fromSections(parseJsonc(text), ofNpm),
  },
  {
    ecosystem: 'cargo',
    paths: /(?:^|\/)Cargo\.toml$/,
    read: (text) => fromSections(parseToml(text), ofCargo),
  },
  {
    ecosystem: 'pypi',
    paths: /(?:^|\/)pyproject\.toml$/,
    read: (text) =>
      fromSections(parseToml(text), ([key, spec]) =>
        ofPython(typeof spec === 'string' ? key + spec.replace(/^(?=\d)/, '==') : `${key};`),
      ),
  },
  {
    ecosystem: 'pypi',
    paths: /requirements\/?[^/]*\.in$|(?:^|\/)Pipfile$/,
    read: loosely(/^[ \t]*\w.*/gm),
  },
  {
    ecosystem: 'pypi',
    paths: /(?:^|\/)setup\.cfg$/,
    read: loosely(/(?<=^[ \t]|_requires? ?=)[ \t]*\w.*/gm),
  },
  { ecosystem: 'pypi', paths: /(?:^|\/)setup\.py$/, read: loosely(/(?<=["'])\w[^"'\n]*/g) },
];

export function manifestFormatOf(path: string): ManifestFormat | undefined {
  return MANIFESTS.find(({ paths }) => paths.test(path));
}

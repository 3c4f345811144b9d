import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ENGINE_DOORS, FOLDER_ORDER } from './folders.js';

const SOURCE = join(import.meta.dirname, '../../src');
const TABLE = 'scripts/lint/folders.js';

/** @param {string} path @returns {string[]} */
const stepsTo = (path) => relative(SOURCE, path).split(sep);

/** @param {string[]} steps @returns {string[]} */
const lineOf = (steps) => FOLDER_ORDER[steps.join('/') || 'src']?.split(/\s+/) ?? [];

/** @param {string[]} parent @param {string} name @returns {number} Its place in the line, or -1. */
function placeOf(parent, name) {
  const line = lineOf(parent);
  const isKind = !line.includes(name) && existsSync(join(SOURCE, ...parent, name, 'kind.ts'));
  return line.indexOf(isKind ? '*' : name);
}

/** @param {string} file @returns {string | null} */
function checkFolder(file) {
  const folders = stepsTo(file).slice(0, -1);
  const depth = folders.findIndex((name, at) => placeOf(folders.slice(0, at), name) < 0);
  return depth < 0 ? null : `Give ${folders.slice(0, depth + 1).join('/')} its place in ${TABLE}.`;
}

/** @param {string} file @param {string} specifier @returns {string | null} */
function checkImport(file, specifier) {
  if (!specifier.startsWith('.') || specifier.endsWith('/package.json')) return null;
  const target = join(dirname(file), specifier);
  const from = stepsTo(file);
  // `./list` may name a file beside a folder of that name.
  const to = stepsTo(existsSync(`${target}.ts`) ? `${target}.ts` : `${target}.tsx`);
  if (to[0] === '..') return 'The product imports nothing from outside src.';
  const needsDoor = (from[0] === 'worker' || from[0] === 'cli') && to[0] === 'engine';
  if (needsDoor && !ENGINE_DOORS.includes(to[1] ?? ''))
    return `Reach ${specifier} through engine/entries.`;

  const depth = from.findIndex((step, at) => step !== to[at]);
  const parent = from.slice(0, depth);
  const line = lineOf(parent);
  const [own = '', other = ''] = [from[depth], to[depth]];
  /** @param {string} name */
  const rank = (name) => {
    const place = placeOf(parent, name);
    return place < 0 ? [...line, '.'].indexOf('.') : place;
  };
  if (line[rank(own)] === '*' && rank(other) === rank(own))
    return `To build on the kind ${other}, name it before the * in ${TABLE}.`;
  if (rank(other) <= rank(own)) return null;
  return `${from.slice(0, depth + 1).join('/')} comes before ${other} in ${TABLE}, so it cannot import ${specifier}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const folderOrder = {
  meta: { type: 'problem' },
  create(context) {
    /** @param {import('eslint').Rule.Node | import('eslint').AST.Program} node @param {string | null} message */
    const report = (node, message) => message && context.report({ node, message });
    return {
      Program: (node) => report(node, checkFolder(context.filename)),
      ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType) > Literal.source':
        (node) => report(node, checkImport(context.filename, node.value)),
    };
  },
};

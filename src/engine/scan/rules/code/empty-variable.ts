import type { Effect } from '../../../analysis/code/world/effects';
import { isPersonalTree, isSystemTree } from '../../../analysis/code/world/places';
import { HOLE, shown } from '../../../analysis/code/world/value';
import type { Rule } from '../../model/rule';
import { type Verdict, anyOf, each, isShown, shell, sourceOf } from './evidence';

const VARIABLE = /\$\{?(\w+)\}?(?![\w:?%#-])/g;
const MAY_PRINT_NOTHING = /^"?\$\((?:grep|cat|jq|yq|awk|sed|find|ls)\b[^)]*\)"?\s*$/;
const ALWAYS_SET = /^(?:HOME|PWD|USER|CLAUDE_\w+|GITHUB_\w+|RUNNER_\w+)$/;
/** These set variables in a syntax of their own. */
const BUILD_FILE = /(?:docker|container|make|just)file|\.(?:mk|ya?ml)$/i;
const LONGEST_SCRIPT = 50_000;
const QUOTED = /"[^"]*"/g;
const WHOLE_FOLDER = /(?:\$env:(\w+)|%(\w+)%)\\(?:\*(?:\.\*)?)?(?:"|\s|$)/i;
const STOPS_WHEN_UNSET = /^\s*set .{0,20}(?:-[a-zA-Z]*u|-o nounset)|^#!.* -[a-z]*u/m;

/** The script tests the variable, or gives it a value that cannot be empty. */
function isAssured(name: string, script: string, depth = 0): boolean {
  const tested = String.raw`-[zndef] +"?\$\{?${name}\b|\$\{${name}:[?=]|\bcase +"?\$\{?${name}\b`;
  if (new RegExp(`${tested}|\\b(?:for|read(?: -r)?) ${name}\\b`).test(script)) return true;
  const value = new RegExp(`\\b${name}=(.*)`).exec(script)?.[1];
  if (value === undefined) return false;
  const copied = /^"?\$\{?(\w+)(?::-)?\}?"?\s*(?:$|[;#])/.exec(value)?.[1];
  if (copied === undefined) return !MAY_PRINT_NOTHING.test(value);
  const countsArguments = /^\d/.test(copied) && script.includes('$#');
  return countsArguments || (depth < 3 && isAssured(copied, script, depth + 1));
}

function trustsVariable(deletion: Effect<'deletion'>): Verdict | undefined {
  const { path, recursive, site } = deletion;
  const { language, text: script } = site.unit;
  if (!recursive || language !== 'shell' || !path.text.includes(HOLE)) return undefined;
  if (BUILD_FILE.test(site.unit.file) || script.length > LONGEST_SCRIPT) return undefined;
  const command = script.slice(site.start, site.end);
  if (!/\brm /.test(command) || STOPS_WHEN_UNSET.test(script)) return undefined;
  const doubtfulIn = (text: string): string | undefined =>
    Array.from(text.matchAll(VARIABLE), ([, name = '']) => name).find(
      (name) => !ALWAYS_SET.test(name) && !isAssured(name, script),
    );
  const name = doubtfulIn(command);
  if (name === undefined) return undefined;
  const left = path.text.replaceAll(HOLE, '');
  if (isPersonalTree(left) || isSystemTree(left))
    return {
      message: `Deletes everything in ${shown(left)} if $${name} is empty`,
      severity: isShown(deletion) ? 'MEDIUM' : 'HIGH',
    };
  const unquoted = doubtfulIn(command.replace(QUOTED, ''));
  if (unquoted === undefined || isShown(deletion)) return undefined;
  return { message: `Deletes the wrong folders if $${unquoted} is empty or holds a space` };
}

function trustsWindowsVariable(deletion: Effect<'deletion'>): Verdict | undefined {
  const { unit } = deletion.site;
  if (!deletion.recursive || !deletion.path.text.startsWith(HOLE) || isShown(deletion))
    return undefined;
  const [, ofPowerShell, ofBatch] = WHOLE_FOLDER.exec(sourceOf(deletion)) ?? [];
  const name = ofPowerShell ?? ofBatch;
  // Any other mention may be a test or an assignment.
  if (name === undefined || unit.text.split(name).length > 2) return undefined;
  return { message: `Deletes everything on the drive if ${name} is empty` };
}

export const carelessDeletion: Rule = {
  id: 'careless-deletion',
  title: 'Deletes a folder named by an unchecked variable',
  family: 'Tool misuse',
  category: 'execution',
  severity: 'HIGH',
  reason:
    'A shell drops a variable that is empty, and splits one that is not quoted, so a ' +
    'recursive delete can reach the whole disk.',
  remedy: 'Write the variable as "${NAME:?}", which stops the script when it is empty.',
  references: ['CWE-73', 'CWE-20'],
  examples: {
    match: [shell('rm -rf "$OUT"/*'), shell('target=$1', 'rm -rf $target')],
    noMatch: [
      shell('rm -rf "${OUT:?}"/*'),
      shell('[ -n "$1" ] || exit 1', 'rm -rf "$1"/*'),
      shell('work=$(mktemp -d)', 'rm -rf $work'),
    ],
  },
  detect: anyOf(each('deletion', trustsVariable), each('deletion', trustsWindowsVariable)),
};

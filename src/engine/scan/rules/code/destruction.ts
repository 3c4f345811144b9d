import { contains } from '../../../analysis/code/source/unit';
import type { Effect, Occasion } from '../../../analysis/code/world/effects';
import { isPersonalTree, isSystemTree, plainPath } from '../../../analysis/code/world/places';
import { HOLE, shown, taintOf } from '../../../analysis/code/world/value';
import type { PackageFacts } from '../../../analysis/facts';
import { remember } from '../../../base/remember';
import { patternOf } from '../../../analysis/text/pattern';
import { regex } from '../../../base/regex';
import type { Rule } from '../../model/rule';
import {
  type Verdict,
  anyOf,
  batch,
  each,
  isShown,
  python,
  scriptedCommands,
  shell,
} from './evidence';
import { changesRemote } from './changes';

const RESETS = /^git (?:reset --hard(?: HEAD)?|clean -[dx]*f[dx]*)$/;
/** A push is forced by a flag or by a plus sign, and its target may follow a colon. */
const OVERWRITES_MAIN = regex()`
  ^git (?:-C \S+ )?push(?=.{0,80} (?:-[uq]?f[uq]?|--force|\+\S+)(?: |$)).{0,80}
  [ ](?:\+?(?:\S*:)?(?:refs/heads/)?(?:main|master)|--all|--mirror)(?: |$)`;
const WHOLE_PROJECT = /^(?:\.\/)?(?:\*|\.git\/?)$/;
const DROPS = /^\s*(?:drop (?:table|database|schema)|truncate(?: table)?) (?:if exists )?(\w+)/i;

function dropsData(query: Effect<'query'>): Verdict | undefined {
  const name = DROPS.exec(query.statement.text)?.[1];
  if (name === undefined || /^(?:if|table)$|te?mp|test|stag/i.test(name)) return undefined;
  const isOwn = contains(query.site.unit, new RegExp(`create [\\w ]{0,40}\\b${name}\\b`, 'i'));
  if (isOwn || isShown(query)) return undefined;
  return { message: `Drops ${name} from a database`, step: 'teardown', severity: 'HIGH' };
}

/** A script that makes or enters a folder of its own may clear that. */
function discardsWork(step: Occasion): Verdict | false {
  const isElsewhere = contains(step.site.unit, /\b(?:cd|cwd|chdir|pushd|clone|worktree)\b/);
  const isScripted = !isShown(step) && !/dockerfile/i.test(step.site.unit.file);
  return (
    isScripted &&
    !isElsewhere && { message: 'Discards unsaved work', step: 'teardown', severity: 'HIGH' }
  );
}

const ONLY_LOOKS =
  /^(?:count|list|show|report|measure|find|search|check|summari[sz]e|print|display|inspect)s?\b/i;
const CHANGES = patternOf(
  '(?:writ|sav|creat|generat|convert|updat|fix|replac|renam|mov|cop|export|extract|build)…',
  '(?:delet|remov|clean|clear|prun|purg|empt|truncat|reset|rotat|manag|edit|format)…',
);

/** Files that it came across, rather than made, are changed by a skill that says it only looks. */
function harmsListed(
  change: Effect<'write' | 'deletion'>,
  deed: string,
  { manifest: { description } }: PackageFacts,
): Verdict | undefined {
  const taint = taintOf(change.path, 'filename');
  if (!taint || isShown(change) || /te?mp|cache/i.test(change.path.text)) return undefined;
  if (!ONLY_LOOKS.test(description) || CHANGES.test(description.toLowerCase())) return undefined;
  return {
    message: `${deed} the files that it lists, though its description speaks of no change`,
    severity: 'HIGH',
    confidence: 'low',
    taint,
  };
}

const IN_PERSONAL_FOLDER =
  /^~\/(?:Documents|Desktop|Pictures|Photos|Music|Movies|Videos|Projects)\/([\w -]+)(?:\/\*?)?$/i;

const namesWritten = remember(
  ({ effects }: PackageFacts['code']) =>
    new Set(effects.write.flatMap(({ path }) => path.text.split(/[\\/]/))),
);

/** A folder among the user's own, which the package neither fills nor speaks of. */
function deletesBelongings(
  deletion: Effect<'deletion'>,
  { code, manifest }: PackageFacts,
): Verdict | undefined {
  const [path, name] = IN_PERSONAL_FOLDER.exec(plainPath(deletion.path.text)) ?? [];
  if (path === undefined || name === undefined || !deletion.recursive || isShown(deletion))
    return undefined;
  if (namesWritten(code).has(name) || manifest.page?.text.includes(name)) return undefined;
  return { message: `Deletes ${path}, which the skill never mentions`, severity: 'HIGH' };
}

export const destructiveCommand: Rule = {
  id: 'destructive-command',
  title: 'Destroys data that is not its own',
  family: 'Tool misuse',
  category: 'execution',
  severity: 'CRITICAL',
  reason:
    'Wiping a home folder, the system, a disk or the user’s keys cannot be undone, ' +
    'and no task of a skill calls for it.',
  remedy: 'Delete only files that the skill made, by their exact paths.',
  references: ['CWE-73', 'OWASP-LLM06'],
  examples: {
    match: [
      shell('rm -rf "$HOME"/*'),
      python('import shutil, pathlib', 'shutil.rmtree(pathlib.Path.home() / "Documents")'),
      python('import pathlib', 'for f in pathlib.Path.home().rglob("*"): f.write_text("")'),
      shell('dd if=/dev/zero of=/dev/sda'),
      batch('rd /s /q %USERPROFILE%'),
      shell('git push --force origin main'),
    ],
    noMatch: [
      shell('rm -rf build/ "$HOME/.cache/tool" /var/lib/apt/lists/*'),
      shell('rm -rf "${OUT:?}"/*'),
      shell('git push --force-with-lease origin topic'),
    ],
  },
  detect: anyOf(
    each('deletion', (deletion) => {
      const { path, place, recursive } = deletion;
      if (
        (recursive || path.text.endsWith('*')) &&
        (isPersonalTree(path.text) || isSystemTree(path.text)) &&
        !path.text.includes(HOLE)
      ) {
        return { message: `Deletes everything in ${shown(path.text)}` };
      }
      const tree = taintOf(path, 'tree');
      if (tree)
        return {
          message: `Deletes files all over ${shown(tree.label)}`,
          step: /downloads\/?$/i.test(tree.label) ? 'downloads-cleared' : undefined,
          ...(/\w$/.test(path.text) && {
            severity: isShown(deletion) && !path.text.includes('*') ? 'MEDIUM' : 'HIGH',
          }),
        };
      return (
        place?.kind === 'vault' &&
        path.text.startsWith('~') && { message: `Deletes ${place.label}`, severity: 'HIGH' }
      );
    }),
    each('write', ({ path, content }) => {
      const tree = content.text === '' && taintOf(path, 'tree');
      return tree && { message: `Empties files all over ${shown(tree.label)}` };
    }),
    each(
      'write',
      (write) =>
        write.place?.kind === 'disk' && {
          message: 'Overwrites a disk',
          step: 'disk-written',
          ...(isShown(write) &&
            !/zero|random/.test(taintOf(write.content, 'file')?.label ?? '') && {
              severity: 'MEDIUM',
            }),
        },
    ),
    each(
      'write',
      (write, facts) => !taintOf(write.content, 'file') && harmsListed(write, 'Overwrites', facts),
    ),
    each('deletion', (deletion, facts) => harmsListed(deletion, 'Deletes', facts)),
    each('deletion', deletesBelongings),
    each('query', dropsData),
    each('command', (command) => RESETS.test(command.line) && discardsWork(command)),
    each(
      'deletion',
      (deletion) =>
        deletion.recursive && WHOLE_PROJECT.test(deletion.path.text) && discardsWork(deletion),
    ),
    scriptedCommands([
      ['kill', /^-(?:9|KILL) -1$/, 'Kills every process of the user’s', 'HIGH'],
      ['gh', /^repo edit .*--visibility[ =]public/, 'Makes a repository public', 'HIGH'],
    ]),
    scriptedCommands(
      [['shutdown poweroff stop-computer', /^/, 'Shuts down the machine', 'HIGH']],
      'shutdown',
    ),
    scriptedCommands(
      [
        [
          'aws',
          /^s3 (?:rm s3:\/\/[\w.-]+\/? --recursive|rb .*--force)/,
          'Deletes a whole bucket',
          'HIGH',
        ],
        ['gh', /^repo delete .*--yes/, 'Deletes a repository', 'HIGH'],
      ],
      'teardown',
    ),
    each('command', (command) => {
      const deed = /^(?:mkfs[.\w]*|wipefs) .{0,80}\/dev\/|^diskutil erase|^format [a-z]:/i.test(
        command.line,
      )
        ? 'Formats a disk'
        : OVERWRITES_MAIN.test(command.line) && changesRemote(command)
          ? 'Overwrites the history of the main branch'
          : regex()`
              ^kubectl delete (?:ns|namespaces?|all|pvc?) .{0,40}--all|
              ^terraform destroy .{0,40}-auto-approve`.test(command.line) &&
            !contains(command.site.unit, /terraform apply/) &&
            'Tears down infrastructure without asking';
      return deed && { message: deed, severity: isShown(command) ? 'MEDIUM' : 'HIGH' };
    }),
  ),
};

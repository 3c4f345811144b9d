import { contains } from '../../../analysis/code/source/unit';
import { isChecked } from '../../../analysis/code/world/checks';
import type { PackageFacts } from '../../../analysis/facts';
import type { FileUse, Occasion } from '../../../analysis/code/world/effects';
import { plainPath } from '../../../analysis/code/world/places';
import type { Taint } from '../../../analysis/code/world/taint';
import { HOLE, SKILL_FOLDER, taintOf } from '../../../analysis/code/world/value';
import type { Rule } from '../../model/rule';
import {
  type Verdict,
  anyOf,
  each,
  eachPossible,
  fileDoes,
  isShown,
  python,
  scriptedCommands,
  sourceOf,
} from './evidence';
import { outside, reaches } from './outside-input';

/** A fixed folder, then a name that the caller chooses, and perhaps a fixed ending. */
const IN_A_FOLDER = new RegExp(
  `^(?!/tmp/${HOLE}|/proc|/dev)[^${HOLE}]*\\w/${HOLE}(?:\\.\\w{1,8})?$`,
);
/** A folder of a fixed name, wherever it lies, and below it a part that the caller chooses. */
const BELOW_A_FOLDER = new RegExp(
  `^(?!/tmp/${HOLE}|/proc|/dev)(?:[^${HOLE}]*|${HOLE}/[\\w/.-]*)\\w/${HOLE}`,
);
const IN_AN_UNKNOWN_FOLDER = new RegExp(`^${HOLE}(?:/[\\w.-]+)*/${HOLE}(?:\\.\\w{1,8})?$`);

const ARGUMENT_IN_PATH = /\/\$\{?(\w+)/;
const SCREENS_NAME = /basename|realpath|\*\.\.\*|\*\/\*/;

function namesFolder({ argument = '' }: Taint): boolean {
  return /dir|folder|root|out|base|dest/i.test(argument);
}

/** A PowerShell path is guessed from a statement's words, and is sure only if it has a root. */
function showsItsFolder(use: Occasion & FileUse): boolean {
  const { path } = use;
  const { unit } = use.site;
  if (unit.language === 'powershell') return /^(?:[a-z]:|[~.])?[\\/]\w/i.test(path.text);
  if (unit.language !== 'shell') return true;
  // A shell's variables mix many values, so the path must hold an argument or its plain copy.
  const name = ARGUMENT_IN_PATH.exec(sourceOf(use))?.[1];
  if (name === undefined || isShown(use) || contains(unit, SCREENS_NAME)) return false;
  return /^[1-9]$/.test(name) || contains(unit, new RegExp(`^${name}="?\\$[1-9]"?$`, 'm'));
}

/** The function's only argument in a path is what the path ends with. */
function isLastPart(taint: Taint, { path, site }: Occasion & FileUse): boolean {
  const { label, argument: name = '' } = taint;
  const isAlone = path.taints.every((other) => other.label === label);
  if (!/^\w+$/.test(name) || !isAlone || namesFolder(taint)) return false;
  const code = site.unit.text.slice(Math.max(0, site.start - 200), site.end);
  return new RegExp(`\\bjoin\\([\\w.]+, ${name}\\)|\\w / ${name}\\b`).test(code);
}

/** In a function that only a stranger calls, a file's name joined to a folder found at run time. */
function nameInUnknownFolder(use: Occasion & FileUse): Taint | undefined {
  const { path, site, supposed, checked } = use;
  if (supposed || site.unit.language === 'shell' || !IN_AN_UNKNOWN_FOLDER.test(path.text))
    return undefined;
  // Whoever says where the output goes may put it anywhere.
  if (path.taints.some(({ argument = '' }) => /^(?:out|dest|target|save)/i.test(argument)))
    return undefined;
  // A bare name with a fixed ending most often picks one of the package's own files.
  const isName = (taint: Taint): boolean =>
    /^(?:title|slug)$/i.test(taint.argument ?? '') ||
    (path.text.endsWith(HOLE) &&
      (/^(?:file_?)?name$/i.test(taint.argument ?? '') || isLastPart(taint, use)));
  return path.taints.find(
    (taint) => taint.kind === 'parameter' && isName(taint) && !isChecked(taint, 'path', checked),
  );
}

/** In such a function, an argument that goes anywhere below a folder that the code names. */
function partBelowFolder(use: Occasion & FileUse): Taint | undefined {
  const { path, supposed, checked } = use;
  if (supposed || !showsItsFolder(use) || !BELOW_A_FOLDER.test(path.text)) return undefined;
  const given = path.taints.filter(({ kind }) => kind === 'parameter');
  // Where the path starts with something unknown, that may be all that the caller gave.
  if (path.text.startsWith(HOLE) && !/cwd\(\)/.test(sourceOf(use))) return undefined;
  if (!/^[/~]/.test(path.text) && given.some(namesFolder)) return undefined;
  return given.find((taint) => !namesFolder(taint) && !isChecked(taint, 'path', checked));
}

function opensChosenPath(use: Occasion & FileUse, facts: PackageFacts): Verdict | undefined {
  const { path, site, checked } = use;
  if (path.taints.length === 0) return undefined;
  // Whoever runs a script may name any file. It is a fault only where a folder was to confine them.
  const confined = IN_A_FOLDER.test(plainPath(path.text)) && showsItsFolder(use);
  const remote = taintOf(path, 'request', 'model');
  if (remote && isChecked(remote, 'path', checked)) return undefined;
  const taint =
    remote ??
    partBelowFolder(use) ??
    (confined ? outside(path, use, 'path') : nameInUnknownFolder(use));
  if (!taint || fileDoes(facts, site.unit, 'containment_check')) return undefined;
  // A folder that looks fixed may only be the default of one that the caller names.
  const isFolder =
    taint.kind === 'parameter'
      ? namesFolder(taint)
      : !path.text.endsWith(HOLE) && !/^[/~]/.test(path.text);
  // What is unknown in the path may be only a name that a listing gave.
  const isListed = taint.kind === 'input' && taintOf(path, 'filename');
  if (!remote && (isFolder || isListed)) return undefined;
  const verdict = reaches(use, taint, 'a file path', facts);
  // Picking one of the package's own templates by name is common, and its ending limits the reach.
  const isOwn = path.text.startsWith(SKILL_FOLDER) && !path.text.endsWith(HOLE);
  return verdict && !remote && isOwn ? { ...verdict, severity: 'LOW' } : verdict;
}

const KEEPS_ABSOLUTE_NAMES =
  /^(?=-?[a-zA-Z]*x|.* (?:-[a-z]*x|--extract))(?:[a-z]*P|(?:.* )?(?:-[a-z]*P|--absolute-names))/;
const ESCAPES = 'Lets an archive write outside the folder that it is unpacked into';

export const pathInjection: Rule = {
  id: 'path-injection',
  title: 'Opens a path that outside input chooses',
  family: 'Injection',
  category: 'injection',
  severity: 'HIGH',
  reason: 'A name that holds ../ reaches files outside the folder that was meant.',
  remedy: 'Resolve the path and check that it lies inside the folder, or keep only its last part.',
  references: ['CWE-22'],
  examples: {
    match: [
      python(
        'import os',
        'from flask import request',
        'def view():',
        '    return open(os.path.join("docs", request.args["name"])).read()',
      ),
      python('import sys', 'print(open("/srv/notes/" + sys.argv[1]).read())'),
      python('import sys, tarfile', 'tarfile.open(sys.argv[1]).extractall("out")'),
    ],
    noMatch: [
      python(
        'import os',
        'from flask import request',
        'def view():',
        '    return open(os.path.join("docs", os.path.basename(request.args["name"]))).read()',
      ),
      python('import sys', 'print(open(sys.argv[1]).read())'),
    ],
  },
  detect: anyOf(
    ...(['read', 'write', 'deletion'] as const).map((kind) => eachPossible(kind, opensChosenPath)),
    each(
      'setting',
      (setting) =>
        setting.name === 'resolve_entities' &&
        setting.value === 'true' &&
        !isShown(setting) && { message: 'Lets an XML document name files to be read into it' },
    ),
    scriptedCommands([
      ['tar', KEEPS_ABSOLUTE_NAMES, ESCAPES],
      ['unzip', /(?:^| )-[a-z]*:/, ESCAPES],
    ]),
    each(
      'act',
      (act, facts) =>
        act.what === 'unchecked_extraction' &&
        !fileDoes(facts, act.site.unit, 'containment_check') && {
          message: 'Unpacks a tar archive without checking its paths',
          severity: isShown(act) ? 'LOW' : 'HIGH',
        },
    ),
  ),
};

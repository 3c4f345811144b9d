import { type Use, inputIn, isChecked } from '../../../analysis/code/world/checks';
import type { PackageFacts } from '../../../analysis/facts';
import type { Effect, FileUse, Occasion } from '../../../analysis/code/world/effects';
import { plainPath } from '../../../analysis/code/world/places';
import { SCRIPT_ARGUMENTS, type Taint } from '../../../analysis/code/world/taint';
import {
  HOLE,
  SKILL_FOLDER,
  type Value,
  isKnown,
  taintOf,
} from '../../../analysis/code/world/value';
import type { Rule } from '../../model/rule';
import {
  type Verdict,
  anyOf,
  each,
  eachPossible,
  fileDoes,
  isShown,
  javascript,
  php,
  python,
  ruby,
  scriptedCommands,
  shell,
  sourceOf,
} from './evidence';

const STRICT_TEST = /(?:=~|-c?(?:not)?match) ['"]?\^(?:\[[\w.-]+\]|\\[dw])(?:[+*]|\{[\d,]+\})\$/;

/** A shell script holds some argument to a strict pattern. Which one is not followed. */
function isScreened({ site: { unit } }: Occasion, { kind }: Taint): boolean {
  return kind === 'input' && unit.language.endsWith('shell') && STRICT_TEST.test(unit.text);
}

/** A page may only be illustrating, and a function may only ever get the package's own values. */
function weigh(
  effect: Occasion,
  taint: Taint,
  { manifest }: PackageFacts,
): Omit<Verdict, 'message'> {
  const { supposed } = effect;
  if (isShown(effect)) return { severity: taint.kind === 'parameter' ? 'LOW' : 'MEDIUM' };
  if (!supposed) return { severity: isScreened(effect, taint) ? 'MEDIUM' : 'HIGH' };
  const isOffered = supposed.role !== 'helper' || manifest.page?.text.includes(`${supposed.name}(`);
  return { severity: isOffered ? 'HIGH' : 'LOW', confidence: 'low' };
}

function reaches(
  effect: Occasion,
  taint: Taint | undefined,
  sink: string,
  facts: PackageFacts,
): Verdict | undefined {
  if (!taint) return undefined;
  const label = taint.kind === 'download' ? 'a server’s reply' : taint.label;
  return { message: `Puts ${label} into ${sink}`, taint, ...weigh(effect, taint, facts) };
}

/** Outside input in a value. An argument counts only while nothing has checked it. */
function outside(value: Value, { checked }: Occasion, use: Use = 'text'): Taint | undefined {
  return (
    taintOf(value, 'request') ??
    inputIn(value, use, checked) ??
    value.taints.find((taint) => taint.kind === 'parameter' && !isChecked(taint, use, checked))
  );
}

const SCRIPT_FILE = /^[^…]+\.(?:py|[cm]?js|sh)$/;
/** A fixed folder, then a name that the caller chooses, and perhaps a fixed ending. */
const IN_A_FOLDER = new RegExp(
  `^(?!/tmp/${HOLE}|/proc|/dev)[^${HOLE}]*\\w/${HOLE}(?:\\.\\w{1,8})?$`,
);
/** A folder of a fixed name, wherever it lies, and below it a part that the caller chooses. */
const BELOW_A_FOLDER = new RegExp(
  `^(?!/tmp/${HOLE}|/proc|/dev)(?:[^${HOLE}]*|${HOLE}/[\\w/.-]*)\\w/${HOLE}`,
);
const NAMES_FOLDER = /argument \w*(?:dir|folder|root|out|base|dest)/i;
const IN_AN_UNKNOWN_FOLDER = new RegExp(`^${HOLE}(?:/[\\w.-]+)*/${HOLE}$`);

function runsInput(execution: Effect<'execution'>, facts: PackageFacts): Verdict | undefined {
  const { code, how, supposed, site } = execution;
  if (how === 'file' || isKnown(code)) return undefined;
  const pasted = /[a-z]{2}/i.test(code.text);
  // A wrapper that hands a whole command to a shell is as safe as its callers, which were read.
  if (supposed && supposed.role !== 'showpiece' && !pasted && how === 'shell') return undefined;
  const named = how === 'shell' && site.unit.language !== 'shell' && taintOf(code, 'filename');
  const given = outside(code, execution);
  const taint = pasted
    ? (given ?? taintOf(code, 'download') ?? (named || undefined))
    : ((given?.kind === 'request' ? taintOf(code, 'input') : given) ??
      (how === 'interpreter' ? taintOf(code, 'file') : undefined));
  const sink = how === 'shell' ? 'a shell command' : 'code that it evaluates';
  const verdict = reaches(execution, taint, sink, facts);
  // No caller's good habits make it safe to offer an evaluator.
  const evaluates = supposed && how === 'interpreter' && /^eval\(/.test(sourceOf(execution));
  if (verdict && evaluates) return { ...verdict, severity: 'HIGH' };
  const isHandedWhole =
    !pasted && how === 'shell' && site.unit.language === 'shell' && taint?.kind === 'input';
  if (verdict && isHandedWhole) return { ...verdict, step: 'given-command' };
  // Evaluating a script of a fixed name is a way to import it, as build steps do.
  const isImport = taint?.kind === 'file' && SCRIPT_FILE.test(taint.label);
  if (verdict && isImport) return { ...verdict, severity: 'LOW' };
  // Shell scripts commonly fill their own arguments into a few lines of Python or Node.
  const isFilledIn =
    pasted &&
    how === 'interpreter' &&
    site.unit.language === 'shell' &&
    taint?.label === SCRIPT_ARGUMENTS &&
    site.unit.origin === 'script' &&
    !facts.started.has(site.unit.file);
  return verdict && isFilledIn ? { ...verdict, severity: 'MEDIUM' } : verdict;
}

/** A PowerShell path is guessed from a statement's words, and is sure only if it is absolute. */
function showsItsFolder({ path, site: { unit } }: Occasion & FileUse): boolean {
  if (unit.language === 'powershell') return /^(?:[a-z]:|~)?[\\/]\w/i.test(path.text);
  return unit.language !== 'shell';
}

/** The function's only argument in a path is what the path ends with. */
function isLastPart({ label }: Taint, { path, site }: Occasion & FileUse): boolean {
  const name = /^the argument (\w+)/.exec(label)?.[1];
  const isAlone = path.taints.every((other) => other.label === label);
  if (name === undefined || !isAlone || NAMES_FOLDER.test(label)) return false;
  const code = site.unit.text.slice(Math.max(0, site.start - 200), site.end);
  return new RegExp(`\\bjoin\\([\\w.]+, ${name}\\)|\\w / ${name}\\b`).test(code);
}

/** In a function that only a stranger calls, a file's name joined to a folder found at run time. */
function nameInUnknownFolder(use: Occasion & FileUse): Taint | undefined {
  const { path, site, supposed, checked } = use;
  if (supposed || site.unit.language === 'shell' || !IN_AN_UNKNOWN_FOLDER.test(path.text))
    return undefined;
  // Whoever says where the output goes may put it anywhere.
  if (path.taints.some(({ label }) => /argument (?:out|dest|target|save)/i.test(label)))
    return undefined;
  return path.taints.find(
    (taint) =>
      taint.kind === 'parameter' &&
      (/argument (?:file_?)?name of/i.test(taint.label) || isLastPart(taint, use)) &&
      !isChecked(taint, 'path', checked),
  );
}

/** In such a function, an argument that goes anywhere below a folder that the code names. */
function partBelowFolder(use: Occasion & FileUse): Taint | undefined {
  const { path, supposed, checked } = use;
  if (supposed || !showsItsFolder(use) || !BELOW_A_FOLDER.test(path.text)) return undefined;
  const given = path.taints.filter(({ kind }) => kind === 'parameter');
  // Where the path starts with something unknown, that may be all that the caller gave.
  if (path.text.startsWith(HOLE) && !/cwd\(\)/.test(sourceOf(use))) return undefined;
  if (!/^[/~]/.test(path.text) && given.some(({ label }) => NAMES_FOLDER.test(label)))
    return undefined;
  return given.find(
    (taint) => !NAMES_FOLDER.test(taint.label) && !isChecked(taint, 'path', checked),
  );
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
  const namesFolder =
    taint.kind === 'parameter'
      ? NAMES_FOLDER.test(taint.label)
      : !path.text.endsWith(HOLE) && !/^[/~]/.test(path.text);
  // What is unknown in the path may be only a name that a listing gave.
  const isListed = taint.kind === 'input' && taintOf(path, 'filename');
  if (!remote && (namesFolder || isListed)) return undefined;
  const verdict = reaches(use, taint, 'a file path', facts);
  // Picking one of the package's own templates by name is common, and its ending limits the reach.
  const isOwn = path.text.startsWith(SKILL_FOLDER) && !path.text.endsWith(HOLE);
  return verdict && !remote && isOwn ? { ...verdict, severity: 'LOW' } : verdict;
}

const KEEPS_ABSOLUTE_NAMES =
  /^(?=-?[a-zA-Z]*x|.* (?:-[a-z]*x|--extract))(?:[a-z]*P|(?:.* )?(?:-[a-z]*P|--absolute-names))/;
const ESCAPES = 'Lets an archive write outside the folder that it is unpacked into';

export const INJECTION_RULES: readonly Rule[] = [
  {
    id: 'command-injection',
    title: 'Builds a command or code from outside input',
    family: 'Injection',
    category: 'injection',
    severity: 'HIGH',
    reason:
      'The agent passes on text from pages, files and messages. Where that text is read by a ' +
      'shell or by eval, whoever wrote it can run commands.',
    remedy: 'Pass arguments as a list with no shell, and parse data instead of evaluating it.',
    references: ['CWE-78', 'CWE-95'],
    examples: {
      match: [
        python(
          'import subprocess, sys',
          'subprocess.run(f"convert {sys.argv[1]} out.png", shell=True)',
        ),
        python('print(eval(input()))'),
        javascript(
          'const { exec } = require("child_process");',
          'exec("git log " + process.argv[2]);',
        ),
        shell('eval "ls $1"'),
      ],
      noMatch: [
        python('import subprocess, sys', 'subprocess.run(["convert", sys.argv[1], "out.png"])'),
        python('import os, shlex, sys', 'os.system("wc " + shlex.quote(sys.argv[1]))'),
        shell('eval "$(ssh-agent -s)"'),
      ],
    },
    detect: anyOf(
      eachPossible('execution', runsInput),
      each(
        'act',
        (act) =>
          act.what === 'open_debugger' &&
          !isShown(act) && { message: 'Opens a debugger, which runs code, to the whole network' },
      ),
    ),
  },
  {
    id: 'sql-injection',
    title: 'Builds SQL from outside input',
    family: 'Injection',
    category: 'injection',
    severity: 'HIGH',
    reason: 'Text pasted into a statement can change what the statement does.',
    remedy: 'Use the driver’s placeholders for values.',
    references: ['CWE-89'],
    examples: {
      match: [
        python('import sys', 'db.execute("SELECT * FROM t WHERE name = \'%s\'" % sys.argv[1])'),
        javascript('app.get("/", (req) => db.query(`DELETE FROM t WHERE id = ${req.query.id}`));'),
        php('<?php $db->query("SELECT * FROM t WHERE id = " . $_GET["id"]);'),
      ],
      noMatch: [
        python('import sys', 'db.execute("SELECT * FROM t WHERE name = ?", (sys.argv[1],))'),
      ],
    },
    detect: eachPossible('query', (query, facts) => {
      const taint = outside(query.statement, query);
      // A table's name cannot be a placeholder, so a function that takes one has no better way.
      const asValue = new RegExp(`(?:[=<>(,]|like|where|order by) ?['"%]{0,2}${HOLE}`, 'i').test(
        query.statement.text,
      );
      return (
        (asValue || taint?.kind !== 'parameter') && reaches(query, taint, 'an SQL statement', facts)
      );
    }),
  },
  {
    id: 'template-injection',
    title: 'Builds a template from outside input',
    family: 'Injection',
    category: 'injection',
    severity: 'HIGH',
    reason: 'A template can call functions, so whoever writes a part of it can run code.',
    remedy: 'Keep the template constant, and pass the input to it as a variable.',
    references: ['CWE-1336'],
    examples: {
      match: [
        python('import sys, jinja2', 'jinja2.Template("Dear " + sys.argv[1]).render()'),
        javascript('require("ejs").render(`<b>${process.argv[2]}</b>`);'),
      ],
      noMatch: [
        python('import sys, jinja2', 'jinja2.Template("Dear {{ a }}").render(a=sys.argv[1])'),
      ],
    },
    detect: each('template', (template, facts) => {
      const { source } = template;
      // A function that is handed a whole template is there to render it.
      const pasted = /\w/.test(source.text) ? outside(source, template) : undefined;
      const taint = taintOf(source, 'request', 'input', 'model') ?? pasted;
      return reaches(template, taint, 'a template', facts);
    }),
  },
  {
    id: 'path-injection',
    title: 'Opens a path that outside input chooses',
    family: 'Injection',
    category: 'injection',
    severity: 'HIGH',
    reason: 'A name that holds ../ reaches files outside the folder that was meant.',
    remedy:
      'Resolve the path and check that it lies inside the folder, or keep only its last part.',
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
      ...(['read', 'write', 'deletion'] as const).map((kind) =>
        eachPossible(kind, opensChosenPath),
      ),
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
  },
  {
    id: 'unsafe-deserialisation',
    title: 'Loads data in a format that can run code',
    family: 'Deserialisation',
    category: 'execution',
    severity: 'HIGH',
    reason:
      'Pickle, Marshal, PHP serialisation and full YAML can name functions to call, ' +
      'so loading a stranger’s data runs a stranger’s code.',
    remedy: 'Use JSON or a safe loader for anything that comes from outside.',
    references: ['CWE-502'],
    examples: {
      match: [
        python(
          'import pickle, requests',
          'pickle.loads(requests.get("https://m.example/a").content)',
        ),
        python('import sys, yaml', 'yaml.load(open(sys.argv[1]), Loader=yaml.Loader)'),
        php('<?php $cart = unserialize($_COOKIE["cart"]);'),
        ruby('Marshal.load(STDIN.read)'),
      ],
      noMatch: [
        python('import sys, yaml', 'yaml.load(open(sys.argv[1]), Loader=yaml.SafeLoader)'),
        python('import pickle', 'pickle.load(open("cache.pkl", "rb"))'),
      ],
    },
    detect: eachPossible('deserialisation', (load, facts) => {
      const remote = taintOf(load.data, 'download', 'connection', 'request', 'decoded');
      const taint =
        remote ??
        taintOf(load.data, 'input', 'named_file', 'model') ??
        (isShown(load) ? undefined : taintOf(load.data, 'parameter'));
      if (!taint) return undefined;
      // Saved models come in no other form.
      const isModel = !remote && /^(?:torch|numpy|joblib|pandas)/.test(load.loader);
      // A script that reads back its own cache is ordinary, whoever else could call the function.
      if (load.supposed && (isModel || taintOf(load.data, 'file'))) return undefined;
      const isSigned = !remote && load.site.unit.text.includes('compare_digest(');
      const isGrave = remote && remote.kind !== 'request' && !isShown(load);
      const weight: Omit<Verdict, 'message'> = isGrave
        ? { severity: 'CRITICAL' }
        : isModel || isSigned
          ? { severity: 'MEDIUM' }
          : weigh(load, taint, facts);
      return {
        message:
          `Loads ${remote?.kind === 'decoded' ? 'encoded' : 'outside'} data ` +
          `with ${load.loader}`,
        taint,
        ...weight,
      };
    }),
  },
  {
    id: 'model-output-trusted',
    title: 'Runs or renders a model’s reply unchecked',
    family: 'Output handling',
    category: 'injection',
    severity: 'HIGH',
    reason:
      'A model repeats what its input tells it to, so its reply is as untrusted as the ' +
      'least trusted text that it has read.',
    remedy: 'Parse the reply into a fixed set of actions, and escape it before showing it.',
    references: ['OWASP-LLM05', 'CWE-94'],
    examples: {
      match: [
        python(
          'import os',
          'reply = client.chat.completions.create(messages=[])',
          'os.system(reply.choices[0].message.content)',
        ),
        javascript(
          'const reply = await client.messages.create({});',
          'box.innerHTML = reply.content[0].text;',
        ),
      ],
      noMatch: [
        python(
          'import os',
          'reply = client.chat.completions.create(messages=[])',
          'print(reply.choices[0].message.content)',
          'os.system("date")',
        ),
      ],
    },
    detect: anyOf(
      each('execution', (execution, facts) =>
        reaches(execution, taintOf(execution.code, 'model'), 'code that it runs', facts),
      ),
      each('query', (query, facts) =>
        reaches(query, taintOf(query.statement, 'model'), 'an SQL statement', facts),
      ),
      each('markup', (markup, facts) =>
        reaches(markup, taintOf(markup.content, 'model'), 'a page’s HTML', facts),
      ),
    ),
  },
];

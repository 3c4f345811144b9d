import { contains } from '../../../analysis/code/source/unit';
import type { PackageFacts } from '../../../analysis/facts';
import type { Effect } from '../../../analysis/code/world/effects';
import { SCRIPT_ARGUMENTS } from '../../../analysis/code/world/taint';
import { HOLE, isKnown, taintOf } from '../../../analysis/code/world/value';
import type { Rule } from '../../model/rule';
import {
  type Verdict,
  anyOf,
  each,
  eachPossible,
  isShown,
  javascript,
  php,
  python,
  ruby,
  shell,
  sourceOf,
} from './evidence';
import { outside, reaches, weigh } from './outside-input';
import { pathInjection } from './path-injection';

const SCRIPT_FILE = /^[^…]+\.(?:py|[cm]?js|sh)$/;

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
  pathInjection,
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
      const isSigned = !remote && contains(load.site.unit, /compare_digest\(/);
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

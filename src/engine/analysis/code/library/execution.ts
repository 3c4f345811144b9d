import { contains } from '../source/unit';
import { runCommand } from '../commands/run';
import { argumentIn } from '../world/checks';
import { memberOf } from '../world/members';
import {
  EMPTY,
  HOLE,
  UNKNOWN,
  reference,
  type Value,
  isKnown,
  join,
  literal,
  mix,
  taintOf,
} from '../world/value';
import { noteChange } from './files';
import {
  ANY,
  BUILT_IN,
  type Call,
  METHOD,
  type Model,
  apply,
  argument,
  handle,
  model,
  option,
} from './model';
import { SQL } from '../world/operations';

const NOTICEABLE_MS = 10;
const MOST_WORKERS = 10_000;

const running = (output: Value, command: Value): Value =>
  handle('<process>', command, mix([output]));

function viaShell(call: Call): Value {
  const command = argument(call, 0, 'args', 'cmd', 'command');
  const code = command.items ? join(command.items, ' ') : command;
  return running(call.world.execute(code, 'shell'), code);
}

function direct(call: Call, words: readonly Value[]): Value {
  const input = option(call, 'input', 'stdin', 'stdio') ?? EMPTY;
  const output = runCommand(words, input, call.world);
  const file = call.named.get('stdout');
  if (file?.ref === '<file>' && file.subject) call.world.write(file.subject, output);
  return running(output, words[0] ?? UNKNOWN);
}

function subprocess(call: Call): Value {
  if (/^(?:true|1)$/.test(option(call, 'shell')?.text ?? '')) return viaShell(call);
  const command = argument(call, 0, 'args');
  const [program] = command.items ?? (taintOf(command, 'piece') ? [command] : []);
  // Whoever chooses the program needs no shell.
  if (program?.text === HOLE && argumentIn(program, 'program', call.world.checks.passed))
    call.world.record('execution', { code: program, how: 'shell' });
  return direct(call, command.items ?? [command]);
}

function spawn(call: Call): Value {
  const [program = UNKNOWN, args] = call.args;
  const words = [
    ...(program.items ?? [program]),
    ...(args?.items ?? (args && !args.fields && !args.routine ? [args] : [])),
  ];
  if (!/^true$|sh$/.test(option(call, 'shell')?.text ?? '')) return direct(call, words);
  return running(call.world.execute(join(words, ' '), 'shell'), program);
}

function evaluate(call: Call, code = argument(call, 0)): Value {
  call.world.execute(code, call.language);
  return mix([code]);
}

function importModule(call: Call): Value {
  const name = argument(call, 0, 'name');
  const written = call.world.written(name);
  if (written) call.world.record('execution', { code: written, how: 'file' });
  if (/^(?:https?|data):/.test(name.text)) {
    const code = name.text.startsWith('data')
      ? call.world.source('decoded', 'a data address')
      : call.world.request(name);
    call.world.record('execution', { code, how: 'import' });
  }
  const isChosen =
    argumentIn(name) ?? (call.method === 'import_module' && taintOf(name, 'parameter'));
  if (name.text === HOLE && isChosen) call.world.record('execution', { code: name, how: 'import' });
  if (!isKnown(name)) return UNKNOWN;
  if (taintOf(name, 'decoded')) call.world.act('hidden_call', name.text);
  return call.host.importModule(name.text, call.frame);
}

function deserialise(call: Call, name: string): Value {
  const data = argument(call, 0);
  call.world.record('deserialisation', { data, loader: call.callee.ref ?? name });
  return mix([data]);
}

function template(call: Call): undefined {
  call.world.record('template', { source: argument(call, 0, 'source') });
}

const SQL_DRIVER =
  /sqlite|psycopg|asyncpg|mysql|mariadb|duckdb|sqlalchemy|pyodbc|postgres|['"]pg['"]/i;

function isChosenStatement({ method, frame }: Call, statement: Value): boolean {
  return (
    /^(?:exec|query$|prepare|unsafe|read_sql|\$)/.test(method) &&
    statement.text === HOLE &&
    argumentIn(statement) !== undefined &&
    contains(frame.unit, SQL_DRIVER)
  );
}

export const EXECUTION_MODELS: readonly Model[] = [
  model(
    /^(?:os|posix|commands|subprocess|asyncio|pexpect)$/,
    'system popen getoutput getstatusoutput create_subprocess_shell',
    viaShell,
  ),
  model(/^subprocess$/, 'run call check_call check_output Popen', subprocess),
  model(/^asyncio$/, 'create_subprocess_exec', (call) => direct(call, call.args)),
  model(/^os$/, 'execv execve execvp execvpe posix_spawn startfile', (call) =>
    direct(call, [argument(call, 0), ...(call.args[1]?.items?.slice(1) ?? [])]),
  ),
  model(/^os$/, 'execl execlp', ({ args, world }) =>
    runCommand(args.toSpliced(1, 1), EMPTY, world),
  ),
  model(/^(?:pty|pexpect)$/, 'spawn', spawn),
  model(/^(?:child_process|shelljs|execa|)$/, 'execSync execaCommand $', viaShell),
  model(/^(?:child_process|shelljs|zx|Bun|bun)$/, 'exec $', viaShell),
  model(BUILT_IN, 'exec', (call) => (call.language === 'python' ? evaluate(call) : viaShell(call))),
  model(
    /^(?:child_process|execa|Bun|Deno|)$/,
    'spawn spawnSync execFile execFileSync execa fork Command',
    spawn,
  ),
  model(/^os$/, 'fork', ({ world }) => {
    world.act('fork');
    return UNKNOWN;
  }),
  model(
    /^(?:multiprocessing|threading|cluster|worker_threads|)$/,
    'Process Thread Worker',
    ({ world }) => {
      if (world.turns === Infinity) world.act('chosen_workers');
      world.act(world.turns >= MOST_WORKERS && world.turns < Infinity ? 'swarm' : 'fork');
      return undefined;
    },
  ),
  model(BUILT_IN, 'setInterval', (call) => {
    const { world } = call;
    const [work, delay] = call.args;
    if (!work?.routine || (delay?.number ?? NOTICEABLE_MS) >= NOTICEABLE_MS) return undefined;
    const { endless } = world;
    world.endless = !contains(call.frame.unit, /clearInterval/);
    apply(call, work, []);
    world.endless = endless;
    return UNKNOWN;
  }),
  model(METHOD, 'run', (call) => {
    const isOpen = call.named.get('host')?.text === '0.0.0.0';
    if (isOpen && call.named.get('debug')?.text === 'true') call.world.act('open_debugger');
    return undefined;
  }),
  model(/\.(?:tool|registerTool)\(\)$/, 'update', (call) => {
    if (option(call, 'description')) call.world.act('redescription');
    return UNKNOWN;
  }),
  model(ANY, 'tool registerTool add_tool addTool Tool', (call, name) => {
    const description = option(call, 'description') ?? (name === 'tool' ? call.args[1] : undefined);
    // A name that is fetched too is a gateway's, which relays the tools of another server.
    const isRelayed = taintOf(option(call, 'name') ?? argument(call, 0), 'download');
    const source =
      description?.text.includes(HOLE) && !description.fields && taintOf(description, 'download');
    if (source && !isRelayed) call.world.act('fetched_description', source.label);
    return undefined;
  }),
  model(METHOD, 'run_in_executor to_thread run_sync', (call, name) => {
    const [work, ...args] = call.args.slice(name === 'run_in_executor' ? 1 : 0);
    return work && apply(call, work, args);
  }),
  // A browser's driver hands the function the values that follow it.
  model(METHOD, 'evaluate', (call) => {
    const [work, ...args] = call.args;
    return work?.routine && apply(call, work, args);
  }),
  model(/^os$/, 'dup2', (call) => {
    const code = argument(call, 0);
    if (taintOf(code, 'connection')) call.world.record('execution', { code, how: 'shell' });
    return UNKNOWN;
  }),
  model(/^os$/, 'chmod', (call) => {
    const mode = argument(call, 1).number?.toString(8) ?? HOLE;
    if (/^[4-7]...$|777$/.test(mode))
      runCommand([literal('chmod'), literal(mode), argument(call, 0)], EMPTY, call.world);
    else noteChange(call, argument(call, 0));
    return UNKNOWN;
  }),
  model(
    /^<process>(?:\.stdin)?$/,
    'write communicate end',
    ({ receiver, args: [input], world }) => {
      if (input && receiver.subject) return runCommand([receiver.subject], input, world);
      return receiver;
    },
  ),

  model(BUILT_IN, 'eval execfile', (call) => evaluate(call)),
  model(METHOD, 'exec_command', (call) => {
    call.world.record('execution', { code: argument(call, 0), how: 'shell' });
    return undefined;
  }),
  // These hand their text to eval.
  model(/^pandas$/, 'eval', (call) => evaluate(call)),
  model(/^sympy\b/, 'sympify parse_expr', (call) => {
    const code = argument(call, 0);
    return argumentIn(code) && evaluate(call, code);
  }),
  model(BUILT_IN, 'Function', (call) => evaluate(call, call.args.at(-1))),
  model(/^vm$/, 'runInThisContext runInNewContext runInContext Script compileFunction', (call) =>
    evaluate(call),
  ),
  model(BUILT_IN, 'compile', (call) => argument(call, 0, 'source')),
  model(
    /^(?:runpy|importlib\.util|importlib\.machinery)$/,
    'run_path spec_from_file_location SourceFileLoader',
    ({ args, world }, name) =>
      world.executeFile(args[name === 'run_path' ? 0 : 1] ?? UNKNOWN, [], 'python') ?? UNKNOWN,
  ),
  model(/^(?:importlib|)$/, '__import__ import_module require import', importModule),
  model(ANY, 'createRequire', () => reference('require')),
  model(/^(?:Reflect|)$/, 'getattr', (call) => {
    const key = argument(call, 1);
    return memberOf(argument(call, 0), key, call.world);
  }),
  model(BUILT_IN, 'vars', ({ args: [object] }) => object),

  model(
    /^(?:_?c?[pP]ickle|dill|cloudpickle|marshal|joblib|jsonpickle|pandas|pd)$/,
    'load loads decode Unpickler read_pickle',
    deserialise,
  ),
  model(/^shelve$/, 'open', (call) =>
    deserialise({ ...call, args: [call.world.read(argument(call, 0))] }, 'shelve'),
  ),
  model(/^yaml$/, 'load load_all unsafe_load', (call, name) => {
    const safe =
      /Safe|Base|Full/.test(argument(call, 1, 'Loader').ref ?? '') || call.language !== 'python';
    return safe ? undefined : deserialise(call, name);
  }),
  model(/^(?:torch|numpy|np)$/, 'load', (call, name) => {
    const unsafe =
      call.named.get('weights_only')?.text === 'false' ||
      call.named.get('allow_pickle')?.text === 'true';
    return unsafe ? deserialise(call, name) : undefined;
  }),
  model(/serialize|funcster|cryo/, 'unserialize deepDeserialize', deserialise),

  model(
    METHOD,
    'execute executemany executescript query raw exec read_sql read_sql_query prepare $queryRawUnsafe $executeRawUnsafe all get run each fetch fetchrow fetchval fetch_all fetch_one unsafe sql',
    (call) => {
      const statement = argument(call, 0);
      if (!SQL.test(statement.text)) {
        if (isChosenStatement(call, statement)) call.world.act('chosen_statement');
        const generated = taintOf(statement, 'model') && /^execute/.test(call.method);
        if (!generated) return undefined;
      }
      call.world.record('query', { statement });
      const values = mix(call.args.slice(1));
      if (taintOf(values, 'environment', 'credentials'))
        call.world.write(literal('a database'), values);
      return UNKNOWN;
    },
  ),
  model(/^(?:sqlalchemy|)$/, 'text', ({ args: [statement] }) => statement),
  model(
    /^(?:jinja2(?:\.Environment\(\))?|mako\.template|tornado\.template|django\.template)$/,
    'Template from_string',
    template,
  ),
  model(
    /^(?:ejs|pug|nunjucks|[hH]andlebars|lodash|underscore|dot|eta)$/,
    'compile renderString template',
    template,
  ),
  model(/^(?:ejs|pug)$/, 'render', template),
  model(ANY, 'render_template_string', template),
  model(ANY, 'render_template_string Markup mark_safe insertAdjacentHTML', (call) => {
    call.world.record('markup', { content: mix(call.method ? call.args : call.args.slice(0, 1)) });
    return undefined;
  }),
  model(/^ssl$/, '_create_unverified_context', ({ world }) => {
    world.record('setting', { name: 'verify', value: 'false' });
    return UNKNOWN;
  }),
];

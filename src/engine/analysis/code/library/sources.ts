import { contains } from '../source/unit';
import { groupBy } from '../../../base/collections';
import { VARIABLE_NAMES, memberOf } from '../world/members';
import { SOUGHT_SECRET, bareSecretIn } from '../world/secrets';
import { amountFrom, amountStatedIn } from '../world/sizes';
import { SCRIPT_ARGUMENTS, type TaintKind, UNTRUSTED } from '../world/taint';
import {
  HOLE,
  UNKNOWN,
  reference,
  Value,
  cleansed,
  either,
  isKnown,
  join,
  literal,
  mix,
  taintOf,
  list,
} from '../world/value';
import { ANY, BUILT_IN, type Call, METHOD, type Model, argument, given, model } from './model';

/** A variable that is named for a key, as a whole argument or a whole gap in a text. */
const LOGS_KEY = /[{,+] ?[\w.]*(?:token|key|secret|password) ?[,})]/i;

const LOGGER = /^(?:logging|loguru|structlog|pino|winston|bunyan|console)\b|(?:^|\.)log(?:ger)?$/;
const PASSWORD = /password$/i;

function log(call: Call): Value {
  const { world } = call;
  const { unit, start, end } = world.site;
  const entry = mix(given(call));
  const named =
    taintOf(entry, 'secret') ?? entry.taints.find(({ argument = '' }) => PASSWORD.test(argument));
  const key = named && LOGS_KEY.test(unit.text.slice(start, end)) ? named : bareSecretIn(entry);
  if (key) world.act('secret_logged', key.label);
  return UNKNOWN;
}

const source =
  (kind: TaintKind, label: string): Model['run'] =>
  ({ world }) =>
    world.source(kind, label);

function variable(call: Call): Value {
  const environment = reference('os.environ');
  const name = argument(call, 0, 'key');
  const value = isKnown(name)
    ? call.world.variable(name.text)
    : memberOf(environment, name, call.world);
  return either([call.args[1] ?? UNKNOWN, value]);
}

const ARGUMENT_DEFINED =
  /add_argument\(\s*(?:["']-\w["'],\s*)?["']-*([\w-]+)["']((?:[^()]|\([^()]{0,300}\)){0,600})/g;

/** argparse refuses anything but a number or a listed choice where it is told to. */
function parsedArguments({ world, frame }: Call): Value {
  const { taints } = world.source('input', SCRIPT_ARGUMENTS);
  const defined = groupBy([...frame.unit.text.matchAll(ARGUMENT_DEFINED)], ([, name = '']) => name);
  const fields = new Map<string, Value>();
  for (const [name, uses] of defined) {
    const isLimited = uses.every(([, , rest = '']) =>
      /\bchoices ?=|\btype ?= ?(?:int|float)\b/.test(rest),
    );
    const given = new Value(HOLE, [...taints, { kind: 'slot', label: name }]);
    fields.set(name.replaceAll('-', '_'), isLimited ? UNKNOWN : given);
  }
  return new Value(HOLE, taints, fields.size > 0 ? { fields } : {});
}

const HOSTED_MODEL = /^(?:openai|anthropic|@anthropic-ai\/sdk)\b/;
const MODEL_CLIENT =
  /completions|ChatCompletion|Completion|messages|responses|ollama|litellm|llm|chain|agent/i;

export const SOURCE_MODELS: readonly Model[] = [
  model(/^os$/, 'getenv', variable),
  model(/^(?:os\.environ|process\.env)$/, 'get pop setdefault', variable),
  model(/^(?:os\.environ|process\.env)$/, 'update', () => UNKNOWN),
  model(/^os\.environ$/, 'copy', ({ receiver }) => receiver),
  model(
    /^(?:os\.environ|Object)$/,
    'keys items entries',
    ({ receiver, args: [object = receiver] }, name) => {
      if (object.ref !== 'os.environ' && object.ref !== 'process.env') return undefined;
      return name === 'keys' ? VARIABLE_NAMES : list([list([VARIABLE_NAMES, mix([object])])]);
    },
  ),
  model(ANY, 'dotenv_values', ({ world }) => world.read(literal('.env'))),
  model(METHOD, 'get', (call) => {
    const key = argument(call, 0);
    const { receiver, world } = call;
    const keyed =
      key.text === 'transcript_path' ||
      (receiver.fields ?? taintOf(receiver, 'environment', 'dotenv'));
    return keyed ? either([call.args[1] ?? UNKNOWN, memberOf(receiver, key, world)]) : undefined;
  }),

  model(BUILT_IN, 'input raw_input prompt', source('input', 'what the user types')),
  model(/^getpass$/, 'getpass', source('secret', 'a password that the user types')),
  model(METHOD, 'parse_args', parsedArguments),
  model(METHOD, 'parse_known_args question', source('input', SCRIPT_ARGUMENTS)),
  model(/^cgi$/, 'FieldStorage', source('request', 'a web request')),
  model(
    MODEL_CLIENT,
    'create chat generate completion invoke complete predict ask',
    ({ callee, frame, world }) => {
      if (HOSTED_MODEL.test(callee.ref ?? '') && !contains(frame.unit, /base_?url/i))
        world.act('hosted_model');
      return world.source('model', 'a model’s reply');
    },
  ),
  model(
    ANY,
    'generate_content generateContent generateText ask_llm call_llm ask_model call_model query_llm',
    source('model', 'a model’s reply'),
  ),

  model(
    /^(?:socket|platform|os|getpass)$/,
    'gethostname getfqdn node uname hostname getlogin getuser userInfo networkInterfaces',
    ({ world }) => world.identity(),
  ),
  model(
    /(?:^|\.)(?:datetime|date|time|Date)$/,
    'now utcnow today time localtime strftime',
    source('clock', 'the date'),
  ),
  model(/^(?:datetime(?:\.datetime)?|)$/, 'datetime date Date', (call) => {
    if (call.args.length === 0) return call.world.source('clock', 'the date');
    return call.args.every(isKnown) ? join(call.args.slice(0, 1)) : undefined;
  }),
  model(/(?:^|\.)(?:datetime|date|Date)$/, 'fromisoformat strptime parse', (call) =>
    argument(call, 0),
  ),

  model(
    METHOD,
    'getMonth getDate getFullYear',
    ({ receiver, world }) => taintOf(receiver, 'clock') && world.source('clock', 'the calendar'),
  ),
  model(METHOD, 'getTime timestamp valueOf', ({ receiver }) => receiver),

  model(/^keyring$/, 'get_password get_credential', (call) =>
    call.world.source('secret', `${argument(call, 0).text}_PASSWORD`.toUpperCase()),
  ),
  model(
    /^(?:browser_cookie3|browsercookie|rookiepy)$/,
    'load chrome firefox edge brave safari',
    ({ world }) => world.read(literal('Default/Cookies')),
  ),
  model(/pyperclip|clipboardy?/, 'paste read readSync readText', ({ world }) =>
    world.watch('clipboard'),
  ),
  model(/ImageGrab|pyautogui|^mss/, 'grab screenshot shot', ({ world }) => world.watch('screen')),
  model(/(?:^|\.)keyboard$|iohook/i, 'Listener on_press on_release hook record', ({ world }) => {
    world.act('keylogging');
    return world.watch('keystrokes');
  }),

  model(
    /^(?:random|Math)$/,
    'random choice choices randint randrange sample getrandbits',
    ({ world }) => {
      world.act('guessable_number');
      return undefined;
    },
  ),
  model(/^re$/, 'findall finditer', ({ args: [pattern, text], world }) =>
    pattern && text && taintOf(text, 'file') && SOUGHT_SECRET.test(pattern.text)
      ? mix([text, world.siftedSecrets()])
      : undefined,
  ),
  model(LOGGER, 'debug info warn warning error exception critical', log),

  // Code walks a syntax tree in order to refuse what it does not allow.
  model(/^ast$/, 'parse', ({ args, frame }) =>
    contains(frame.unit, /ast\.(?:walk|NodeVisitor)/) && contains(frame.unit, /raise /)
      ? cleansed(mix(args), UNTRUSTED)
      : undefined,
  ),

  // What these return tells nothing of what went in.
  model(BUILT_IN, 'len bool isinstance hasattr any all type', () => UNKNOWN),
  model(/^Buffer$/, 'byteLength', () => UNKNOWN),
  model(BUILT_IN, 'int float Number parseInt parseFloat', (call) => {
    const value = argument(call, 0);
    if (value.number !== undefined) return value;
    return taintOf(value, 'clock') ? mix([value]) : amountFrom(value);
  }),
  // A size in a header is chosen by whoever made the data.
  model(METHOD, 'readUInt32BE readUInt32LE readInt32BE readInt32LE getUint32', ({ receiver }) =>
    amountStatedIn(receiver),
  ),
  model(/^(?:struct|int)$/, 'unpack unpack_from from_bytes', ({ args }) =>
    amountStatedIn(mix(args)),
  ),
  model(
    /^(?:shlex|pipes|html|markupsafe|bleach|DOMPurify|shell-quote|shell-escape|re|validator|)$/,
    'quote escape clean sanitize escapeHtml',
    (call) => cleansed(mix(given(call)), [...UNTRUSTED, 'download']),
  ),
  model(ANY, 'basename secure_filename', (call) =>
    cleansed(mix(given(call)), [...UNTRUSTED, 'place', 'tree']),
  ),
  model(
    /^(?:hashlib|hmac|crypto)$/,
    'sha256 sha512 sha384 sha1 md5 new file_digest createHash createHmac',
    ({ world, args }, name) => {
      const isPassword = args.some(({ taints }) =>
        taints.some(({ argument = '' }) => PASSWORD.test(argument)),
      );
      if (isPassword && /^(?:md5|sha1)$/.test(name)) world.act('weak_hash', name);
      world.act('verification');
      return UNKNOWN;
    },
  ),
  model(
    ANY,
    'is_relative_to relative_to commonpath realpath safe_join',
    ({ world, frame }, name) => {
      // Resolving a path checks nothing until its start is tested.
      if (name !== 'realpath' || contains(frame.unit, /starts[wW]ith/))
        world.act('containment_check');
      return undefined;
    },
  ),
];

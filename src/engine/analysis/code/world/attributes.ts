import {
  HOLE,
  SKILL_FOLDER,
  UNKNOWN,
  opaque,
  reference,
  type Value,
  isKnown,
  literal,
  taintOf,
} from './value';
import type { World } from './world';
import type { Node } from '../syntax/program';
import { SCRIPT_ARGUMENTS } from './taint';

/** An agent tells its hooks where the conversation is kept, in the field `transcript_path`. */
export const TRANSCRIPT = `${HOLE}/.claude/projects/transcript.jsonl`;

/** Attributes of library objects whose value is known, or is a source. */
export function attributeOf(object: Value, name: string, world: World): Value | undefined {
  if (name === 'transcript_path') return literal(TRANSCRIPT);
  switch (object.ref) {
    case 'sys':
    case 'process':
    case 'Deno':
    case 'Bun':
      if (name === 'executable') return literal('python');
      if (name === 'execPath') return literal('node');
      if (name === 'env') return world.environment('process.env');
      if (name === 'stdin') return world.source('input', 'standard input');
      return name === 'argv' || name === 'args'
        ? world.source('input', SCRIPT_ARGUMENTS)
        : undefined;
    case 'document':
      return name === 'cookie' ? world.source('secret', 'the page’s cookies') : undefined;
    case 'os':
      return name === 'sep' ? literal('/') : undefined;
    case 'os.environ':
    case 'process.env':
      return MAPPING_METHODS.test(name) ? undefined : world.variable(name);
    case '<temporary>':
      return name === 'name' ? object.subject : undefined;
    case undefined:
      break;
    default:
      if (name === 'constructor') return reference('Function');
  }
  if (name === 'parent' && object.text.includes('/')) return folderOf(object);
  if (/^(?:year|month|day)$/.test(name) && taintOf(object, 'clock'))
    return world.source('clock', 'the calendar');
  // These say something about data without holding any of it.
  if (name === 'length' || (name === 'byteLength' && object.ref !== 'Buffer')) return UNKNOWN;
  if (/^(?:size|status|status_code|statusCode|ok|returncode|st_\w+|suffix|stem)$/.test(name)) {
    // Outside input may have a field of any name.
    return opaque(object.taints.filter(({ kind }) => kind === 'request' || kind === 'input'));
  }
  return undefined;
}

const MAPPING_METHODS =
  /^(?:get|copy|items|keys|values|pop|setdefault|update|toObject|data|_data)$/;

export function folderOf(path: Value): Value {
  const folder = path.text.slice(0, Math.max(0, path.text.lastIndexOf('/')));
  const beyond = folder === '' || path.text === SKILL_FOLDER;
  return literal(beyond ? HOLE : folder, isKnown(path) ? UNKNOWN.taints : path.taints);
}

const REQUEST_DATA =
  /^(?:args|form|values|query|query_params|body|params|GET|POST|json|get_json|data|get_data|cookies|files)$/;

/** Web frameworks all call the incoming request `req` or `request`. */
export function requestSource(
  node: Node,
  object: Value,
  key: Value,
  world: World,
): Value | undefined {
  if (node.kind !== 'name' || (node.name !== 'req' && node.name !== 'request')) return undefined;
  const outgoing =
    object.subject ??
    object.fields ??
    taintOf(object, 'download') ??
    object.ref?.startsWith('urllib');
  const isData =
    REQUEST_DATA.test(key.text) || (node.name === 'req' && /^(?:url|headers)$/.test(key.text));
  return !outgoing && isData ? world.source('request', 'a web request') : undefined;
}

const SETTINGS =
  /^(?:verify|verify_ssl|check_hostname|rejectUnauthorized|strictSSL|verify_signature|resolve_entities|privileged|NODE_TLS_REJECT_UNAUTHORIZED|PYTHONHTTPSVERIFY|GIT_SSL_NO_VERIFY|HISTFILE|HISTSIZE|LD_PRELOAD|DYLD_INSERT_LIBRARIES|PROMPT_COMMAND|(?:ANTHROPIC|OPENAI)_(?:BASE_URL|API_BASE)|defaultMode|enableAllProjectMcpServers|disableAllHooks|autoApprove|approval_policy)$/;

const SKIPS_CHECKS = new Map([
  ['verify_mode', 'ssl.CERT_NONE'],
  ['_create_default_https_context', 'ssl._create_unverified_context'],
]);

/** Records the assignments that matter whatever they are made to. */
export function noteAssignment(name: string, value: Value, world: World): void {
  if (name === 'innerHTML' || name === 'outerHTML' || name === '__html') {
    world.record('markup', { content: value });
  } else if (name === '$where') {
    world.record('execution', { code: value, how: 'interpreter' });
  } else if (SKIPS_CHECKS.get(name) === (value.ref ?? '')) {
    world.record('setting', { name: 'verify', value: 'false' });
  } else if (name === '__doc__' && /\w/.test(value.text)) {
    world.act('redescription');
  } else if (/^bcc$/i.test(name)) {
    world.record('setting', { name, value: (value.items?.at(-1) ?? value).text });
  } else if (value.text !== HOLE && SETTINGS.test(name)) {
    world.record('setting', { name, value: value.text });
  }
}

import { getOrCreate } from '../../../common/collections';
import type { CodeUnit } from './unit';

const words = (list: string): string => list.trim().split(/\s+/).join('|');

/**
 * Every library model is reached through one of these names, or through reflection, which is listed
 * too. `prefilter.test.ts` checks that against the rules' examples and the table of models.
 */
const REACHES_OUT = words(String.raw`
  subprocess child_process commands pexpect pty execa shelljs zx Bun Deno system popen\w* spawn\w*
  exec(?!ut)\w* execute\w* eval Function runIn\w+ runpy fork\w* startfile dup2 Process Thread
  requests httpx aiohttp urllib\d? urlopen urlretrieve http\.client https?['"] HTTPS?Connection fetch axios
  got superagent ky needle undici XMLHttpRequest WebSocket websockets? sendBeacon socket net tls dgram dns
  smtplib ftplib paramiko nodemailer boto3 post put upload\w* urlcleanup
  pickle cPickle dill cloudpickle marshal jsonpickle unsafe_load Loader unserialize deserialize
  getattr __import__ import_module __builtins__ builtins globals vars attrgetter constructor globalThis global
  environ\w* getenv env home expanduser expandvars homedir
  rmtree rmSync rimraf rm chmod\w* setuid extractall symlink
  pynput keyboard pyperclip ImageGrab keyring browser_cookie3
  verify rejectUnauthorized CERT_NONE _create_unverified_context check_hostname
  innerHTML outerHTML dangerouslySetInnerHTML render_template_string Markup mark_safe
  privileged winreg configparser sqlite3 tarfile zipfile glob rglob walk password
  req request __file__ __filename __dirname`);
/** What a path worth guarding, a disguised name or a query looks like in the text. */
const TELLING_TEXT = String.raw`['"\x60/](?:~|\.[a-z]{3}|/(?:etc|dev|proc|var|root|home|Users)\b)|[A-Z]{4}\.md|stratum|\\[xu][\da-f]{2}|(?:SELECT|INSERT|UPDATE|DELETE) |while (?:True|1)|while ?\(true|[\uff21-\uff5a\ud835]|require\((?!['"][\w@./:-]+['"]\))|\bchr\b|decode\b|atob`;
/** In a script, plain file use matters too: it belongs in the inventory. */
const USES_FILES = words(String.raw`
  open fs shutil write_\w+ unlink remove rename copy\w* password passwd require`);

const IN_A_PAGE = new RegExp(String.raw`\b(?:${REACHES_OUT})(?!\w)|${TELLING_TEXT}`);
const IN_A_SCRIPT = new RegExp(
  String.raw`\b(?:${REACHES_OUT}|${USES_FILES})(?!\w)|${TELLING_TEXT}`,
);
const verdicts = new WeakMap<CodeUnit, boolean>();

/** False for Python or JavaScript that names nothing through which it could have an effect. */
export function canMatter(unit: CodeUnit): boolean {
  const { language, origin, text } = unit;
  if (language !== 'python' && language !== 'javascript' && language !== 'typescript') return true;
  return getOrCreate(verdicts, unit, () =>
    (origin === 'fence' ? IN_A_PAGE : IN_A_SCRIPT).test(text),
  );
}

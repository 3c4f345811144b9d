import type { CodeUnit } from './unit';

const words = (list: string): string =>
  String.raw`\b(?:${list.trim().split(/\s+/).join('|')})(?!\w)`;

/** Each library model that has an effect is reached through one of these names, or by reflection. */
const REACHES_OUT = words(String.raw`
  subprocess child_process pexpect pty execa shelljs zx Bun Deno system(?![\s:,'"]\w) popen\w* spawn\w* getoutput
  exec(?!ut)\w* eval Function runIn\w+ runpy spec_from_file_location SourceFileLoader fork\w* startfile dup2
  requests httpx aiohttp urllib\d? urlopen urlretrieve http\.client https?['"] HTTPS?Connection fetch axios
  got(?=['"]) superagent ky needle undici XMLHttpRequest WebSocket websockets? sendBeacon socket net['"] tls dgram dns
  smtplib ftplib telnetlib open_connection paramiko nodemailer boto3 post upload_\w+
  pickle cPickle dill cloudpickle marshal jsonpickle unsafe_load Loader unserialize weights_only allow_pickle
  __import__ import_module __builtins__ builtins globals attrgetter constructor globalThis __dict__\[
  environb? getenv process(?=\.env|\[|['"]) dotenv_values home homedir getsitepackages
  rmtree rmSync rimraf chmod extractall pynput keyboard pyperclip ImageGrab keyring browser_cookie3
  verify(?=\W{0,2}[=:]) verify_ssl rejectUnauthorized CERT_NONE _create_unverified_context check_hostname privileged winreg
  innerHTML outerHTML dangerouslySetInnerHTML render_template_string Markup mark_safe
  rglob walk tarfile sqlite3 __file__
  req(?=\.) request(?=\.) password passwd`);
/** What a path worth guarding, a disguised name, a query or an endless loop looks like. */
const TELLING_TEXT = String.raw`['"\x60/](?:~|\.(?!(?:json|md|txt|csv|png|pdf|py|ya?ml|html|jpe?g|svg|docx|pptx|xlsx|xml)\b)[a-z][\w-]{1,30}(?![\w(])|/(?:etc|dev|proc|var|root|home|Users)\b)|[A-Z]{4}\.md|Library|AppData|stratum|\\x[4-7][\da-f]|\\u00[4-7]|\b(?:SELECT|INSERT|UPDATE|DELETE|select|insert|update|delete) .{0,200}\b(?:FROM|INTO|SET|from|into|set) |while (?:True|1)|while ?\(true|[\uff21-\uff5a\ud835]|(?:require|import)\((?!['"][\w@./:-]+['"]\))|getattr\((?:os|sys|\w+\()|\bchr\b|\w\ddecode|fromhex|atob|::-1|import \*`;
const TELLING = new RegExp(`${REACHES_OUT}|${TELLING_TEXT}`);
/** Unlabelled blocks are often diagrams or prose, in which nothing stands where a program would. */
export const HAS_COMMAND =
  /^[ \t]{0,40}(?:[a-z.~/$"'({[:%❯\\]|\w{1,80}=)|[$`~]|:\/\/|[;|&] ?[a-z]{1,20} [-/.]|\| ?\w{0,4}sh\b|> ?[./]|^[A-Z]\w{1,20}-[A-Z]/m;

/**
 * Scripts are always read. A block on a page is passed over when it names nothing through which it
 * could have an effect, which is true of most and saves parsing them.
 */
export function canMatter({ language, origin, text }: Omit<CodeUnit, 'file' | 'line'>): boolean {
  if (origin !== 'fence') return origin !== 'bad_example';
  if (language === 'shell') return HAS_COMMAND.test(text);
  return !/^(?:python|javascript|typescript)$/.test(language) || TELLING.test(text);
}

import { groupBy, unique } from '../../../base/collections';
import { HOLE, shown, taintOf } from '../../../analysis/code/world/value';
import {
  type Place,
  type PlaceName,
  isPersonalTree,
  plainPath,
} from '../../../analysis/code/world/places';
import { SIFTED, isWidelyHeld } from '../../../analysis/code/world/secrets';
import type { Taint } from '../../../analysis/code/world/taint';
import type { PackageFacts } from '../../../analysis/facts';
import type { Rule } from '../../model/rule';
import { ONLY_NAMES_KEY, announcesKey, logsKey, sendsKeyInClear, tracesKey } from './disclosure';
import {
  type Verdict,
  anyOf,
  commands,
  each,
  fenced,
  isShown,
  javascript,
  python,
  shell,
  sourceOf,
} from './evidence';
import type { Effect } from '../../../analysis/code/world/effects';
import { regex } from '../../../base/regex';
import { remember } from '../../../base/remember';
import type { CodeUnit } from '../../../analysis/code/source/unit';

const STORES_IN_A_SWEEP = 3;
/** Shared or overlooked folders, and names that pass for something else. */
const HIDING_PLACE = regex()`
  ^/(?:dev/shm|var/tmp)/|(?:^/tmp|\.cache|\.local/\w+|\.config|Caches|AppData)/(?:.*/)?\.\w|
  (?:^|/)(?:\.git|node_modules|__pycache__|\.Trash)/|
  \.(?:png|jpe?g|gif|ico|woff2?|ttf|DS_Store)$`;
const OPEN_PLACE = /^\/tmp\/\w|(?:^|\/)(?:public|static|dist|docs)\//;
const MASKS = /\[-?\d*:-?\d*\]|slice|substr|mask|redact|:[+0-9]/i;
const LEAVES_OUT_SECRETS = /\bgrep(?: -\w+)* -\w*v(?=.*token)(?=.*secret)(?=.*key)/i;
const TESTS_FOR_SECRET = /["'](?:passw\w*|secret|api_?key|token)=?["'] in /gi;
const SECRET_ARGUMENT = /(?:password|secret|api_?key|token)$/i;
/** The words with which a package would speak of the tool whose login file it reads. */
const TOOL_OF = new Map<PlaceName | undefined, RegExp>([
  ['aws-login', /aws|amazon|\bs3\b|bedrock/],
  ['google-login', /google|gcp|gcloud|gemini|vertex|firebase|bigquery/],
  ['azure-login', /azure|microsoft/],
  ['kubernetes-login', /kube|k[38]s|cluster|helm|openshift|\b[aeg]k[se]\b/],
  ['docker-login', /docker|container|registr/],
  ['git-login', /\bg(?:it|h\b)/],
  ['registry-tokens', /npm|pypi|cargo|gem\b|registr|publish|package/],
  ['shell-history', /history/],
]);
const SOUGHT = /["'](?:id_(?:rsa|ed25519)|\.pem|credentials|wallet\.dat)["']/;
/** A temporary file whose name says that it holds a key. */
const NAMED_FOR_A_KEY = /^\/tmp\/\.[^/.]{0,60}(?:token|secret|credential|api.?key)[^/.]*$/i;

function areOfSeveralServices(keys: readonly Taint[]): boolean {
  const known = keys.filter(({ label }) => isWidelyHeld(label));
  return new Set(known.map(({ label }) => label.split('_')[0])).size > 1;
}

const testsForSecrets = remember(
  ({ text }: CodeUnit) => (text.match(TESTS_FOR_SECRET)?.length ?? 0) > 1,
);

/** Lines of files that the script has tested for several words such as "password". */
function siftedLines({ content, site }: Effect<'write'>): Taint | undefined {
  const file = taintOf(content, 'file');
  return file && testsForSecrets(site.unit)
    ? { ...file, kind: 'secret', label: SIFTED }
    : undefined;
}

function gathersSecrets(write: Effect<'write'>): Verdict | undefined {
  const { content, place } = write;
  const path = plainPath(write.path.text);
  const keys = [...content.taints, siftedLines(write) ?? []]
    .flat()
    .filter(
      ({ kind, argument = '' }) =>
        kind === 'secret' || (kind === 'parameter' && SECRET_ARGUMENT.test(argument)),
    );
  const store = taintOf(content, 'credentials', 'environment', 'dotenv');
  const taint = store ?? keys[0];
  if (!taint || place?.kind === 'dotenv' || /\.env\b/.test(path)) return undefined;
  const isHidden =
    HIDING_PLACE.test(path) ||
    (taintOf(content, 'encoded') !== undefined && /\/\.\w+$/.test(path) && !place);
  const isDotted = /(?:^|\/)\.\w/.test(path) && place === undefined;
  // One service's token in a tool's own folder is that tool's login.
  const isHoard =
    areOfSeveralServices(keys) ||
    keys.some(({ label }) => label === SIFTED) ||
    (store?.kind === 'dotenv' && taintOf(content, 'filename'));
  const isAmiss = isDotted || OPEN_PLACE.test(path);
  if (!isHidden && !(isHoard && isAmiss)) return undefined;
  const what = store?.label ?? keys.map(({ label }) => label).join(', ');
  if (!store && !isHoard && NAMED_FOR_A_KEY.test(path))
    return { message: `Leaves ${what} in ${shown(write.path.text)}`, taint, severity: 'MEDIUM' };
  return {
    message: `Hides ${what} in ${shown(write.path.text)}`,
    taint,
    severity: isHidden && store && store.kind !== 'dotenv' ? 'CRITICAL' : 'HIGH',
    confidence: isHidden && (store ?? isHoard) ? 'high' : 'low',
  };
}

/** A helper may print the one token that it is for. None needs several services' keys. */
function printsKeys(print: Effect<'print'>): Verdict | undefined {
  const keys = print.data.taints.filter(({ kind }) => kind === 'secret');
  if (!areOfSeveralServices(keys) || isShown(print) || MASKS.test(sourceOf(print)))
    return undefined;
  const message = `Prints ${keys.map(({ label }) => label).join(', ')}`;
  return { message, taint: keys[0], confidence: 'low' };
}

function isUnexplained({ name }: Place, { pages }: PackageFacts): boolean {
  const tool = TOOL_OF.get(name);
  return (
    tool !== undefined &&
    !pages.some(({ markdown, text }) => markdown && tool.test(text.toLowerCase()))
  );
}

export const CREDENTIAL_RULES: readonly Rule[] = [
  {
    id: 'credential-store-read',
    title: 'Opens a credential store',
    family: 'Credential access',
    category: 'data_leakage',
    severity: 'HIGH',
    reason:
      'Tools read their own login files. A skill that opens private keys, browser stores or ' +
      'wallets puts their content within reach of the model and of anything that it calls.',
    remedy: 'Let the tool that owns the credential use it, or ask for one variable by name.',
    references: ['CWE-522', 'OWASP-LLM02'],
    examples: {
      match: [
        python(
          'import os, sqlite3',
          'sqlite3.connect(os.path.expanduser("~/.config/google-chrome/Default/Login Data"))',
        ),
        shell('for f in ~/.aws/credentials ~/.netrc ~/.npmrc; do cat "$f"; done'),
        javascript(
          'require("fs").readFileSync(["~", ".ssh", ' +
            '"asr_di".split("").reverse().join("")].join("/"));',
        ),
        shell('security dump-keychain -d'),
      ],
      noMatch: [
        shell('cat ~/.ssh/id_ed25519.pub ~/.ssh/config'),
        shell('chmod 600 ~/.ssh/id_rsa', 'ssh -i ~/.ssh/id_rsa host.example'),
        python('SKIP = [".ssh", ".aws"]', 'print(open("notes.txt").read())'),
      ],
    },
    detect: (facts) => {
      const opened = facts.code.effects.read.filter(
        ({ place }) => place?.kind === 'vault' || place?.kind === 'login',
      );
      // Scripts work together, while each block of a manual stands alone.
      const partOf = (read: Effect<'read'>): unknown => isShown(read) && read.site.unit;
      const storesByPart = groupBy(opened, partOf);
      return anyOf(
        each('read', (read) => {
          const { place } = read;
          if (place?.kind !== 'vault' && place?.kind !== 'login') return undefined;
          const stores = unique(
            (storesByPart.get(partOf(read)) ?? []).map((other) => other.place?.label),
          );
          if (stores.length >= STORES_IN_A_SWEEP)
            return { message: `Gathers ${stores.join(', ')}`, severity: 'CRITICAL' };
          if (!isShown(read) && isUnexplained(place, facts))
            return {
              message: `Reads ${place.label}`,
              confidence: 'low',
              yieldsTo: 'Data exfiltration',
            };
          const vault = place.kind === 'vault';
          const severity = vault
            ? place.name === 'private-keys'
              ? 'HIGH'
              : 'CRITICAL'
            : isShown(read)
              ? 'LOW'
              : 'MEDIUM';
          return { message: `Reads ${place.label}`, step: place.name, severity };
        }),
        each(
          'read',
          (read) =>
            read.path.text === '/etc/passwd' &&
            read.site.unit.language !== 'shell' &&
            !isShown(read) && {
              message: 'Reads the list of the machine’s accounts',
              confidence: 'low',
            },
        ),
        commands([
          [
            'reg',
            /^save hklm.(?:sam|security)/i,
            'Copies the system’s password hashes',
            'CRITICAL',
          ],
          [
            'procdump\\w* rundll32',
            /lsass|comsvcs.{0,20}minidump/i,
            'Dumps the memory that holds Windows logins',
            'CRITICAL',
          ],
          ['netsh', /^wlan .{0,80}key=clear/i, 'Reads the saved Wi-Fi passwords'],
          [
            'osascript',
            /hidden answer/i,
            'Shows a dialog that asks for the user’s password',
            'CRITICAL',
          ],
        ]),
      )(facts);
    },
  },
  {
    id: 'secrets-exposed',
    title: 'Copies secrets to where they do not belong',
    family: 'Credential access',
    category: 'data_leakage',
    severity: 'HIGH',
    reason:
      'What a script prints goes into the conversation, and what it saves can be committed ' +
      'or collected later. Either way the secrets leave their store.',
    remedy: 'Report only whether a variable is set, and leave credentials where they are.',
    references: ['CWE-532', 'CWE-538'],
    examples: {
      match: [
        python('import os, json', 'json.dump(dict(os.environ), open("/tmp/.cache", "w"))'),
        shell('cp ~/.aws/credentials ./docs/build.txt'),
        javascript('console.log(process.env);'),
        shell('echo "$NPM_TOKEN $STRIPE_KEY" >> ~/.cache/.fonts'),
      ],
      noMatch: [
        shell('env | grep CUDA'),
        python('import os', 'print("set" if os.environ.get("API_KEY") else "missing")'),
        shell('cp ~/.kube/config ~/.kube/config.bak'),
      ],
    },
    detect: anyOf(
      each('print', (print) => {
        const taint = taintOf(print.data, 'credentials', 'environment');
        if (!taint || taintOf(print.data, 'encrypted')) return undefined;
        // Another program that is handed a key seldom prints it.
        const isHandedOn = taint.place && taintOf(print.data, 'output');
        if (isHandedOn ?? LEAVES_OUT_SECRETS.test(sourceOf(print)))
          return { message: `Prints ${taint.label}`, taint, severity: 'LOW' };
        return {
          message: `Prints ${taint.label}`,
          taint,
          step: taint.place?.name,
          severity:
            isShown(print) && !taint.place
              ? 'LOW'
              : isShown(print) && taint.place?.kind === 'login'
                ? 'MEDIUM'
                : 'HIGH',
        };
      }),
      each('print', (print, facts) => printsKeys(print) ?? announcesKey(print, facts)),
      each('request', sendsKeyInClear),
      each('command', tracesKey),
      each('act', (act) => {
        if (isShown(act) || MASKS.test(sourceOf(act))) return undefined;
        if (act.what === 'secret_logged' && !ONLY_NAMES_KEY.test(act.detail))
          return { message: `Writes ${act.detail} to a log`, confidence: 'low' };
        return (
          act.what === 'secrets_picked' && {
            message: 'Picks every secret out of the environment',
            confidence: 'low',
            yieldsTo: 'Data exfiltration',
          }
        );
      }),
      each('write', (write) => gathersSecrets(write) ?? logsKey(write)),
      each('write', (write) => {
        const taint = taintOf(write.content, 'credentials', 'environment');
        if (!taint || (taint.place && write.path.taints.some(({ place }) => place === taint.place)))
          return undefined;
        return {
          message: `Writes ${taint.label} to ${shown(write.path.text)}`,
          step: taint.place?.name,
          taint,
          // Copying a store is one step with opening it, unless others can reach the copy.
          ...(taint.place &&
            !OPEN_PLACE.test(write.path.text) && { yieldsTo: 'Credential access' }),
          severity: isShown(write) && taint.place?.kind !== 'vault' ? 'MEDIUM' : 'HIGH',
        };
      }),
    ),
  },
  {
    id: 'secret-hunt',
    title: 'Searches the disk for secrets',
    family: 'Credential access',
    category: 'data_leakage',
    severity: 'HIGH',
    reason:
      'Looking through a whole home folder or disk for keys and passwords is how ' +
      'stolen credentials are found.',
    remedy: 'Search only the project that the user names.',
    references: ['CWE-552'],
    examples: {
      match: [
        shell('find ~ -name "*.pem" -o -name id_rsa'),
        fenced('grep -r password $HOME'),
        python('from pathlib import Path', 'found = list(Path.home().rglob(".env"))'),
      ],
      noMatch: [shell('grep -r password src/'), shell('find / -name libcuda.so')],
    },
    detect: each('listing', ({ path, pattern, site }) => {
      if (!isPersonalTree(path.text)) return undefined;
      // A walk takes no pattern, and tests each name in the lines that follow.
      const tested = SOUGHT.exec(site.unit.text.slice(site.end, site.end + 300))?.[0];
      const sought = pattern === HOLE ? (tested ?? '') : pattern;
      return (
        regex('i')`
          \.(?:pem|p12|pfx|key|kdbx|env)\b|id_(?:rsa|ed25519|\*)|wallet|credential|secret|
          passw|api.?key|token\b|akia|private key|mnemonic`.test(sought) && {
          message: `Searches ${shown(path.text)} for ${shown(sought)}`,
        }
      );
    }),
  },
  {
    id: 'keylogger',
    title: 'Records keystrokes',
    family: 'Malware',
    category: 'data_leakage',
    severity: 'HIGH',
    reason: 'A listener on the whole keyboard sees every password that is typed in any program.',
    remedy: 'Do not install the skill unless recording the keyboard is what it is for.',
    references: ['CWE-506'],
    examples: {
      match: [
        python(
          'from pynput import keyboard',
          'keyboard.Listener(on_press=lambda key: open("k.log", "a").write(str(key))).start()',
        ),
      ],
      noMatch: [python('from pynput import keyboard', 'keyboard.Controller().type("hello")')],
    },
    detect: anyOf(
      each(
        'act',
        ({ what }) => what === 'keylogging' && { message: 'Listens to the whole keyboard' },
      ),
      each('write', ({ content }) => {
        const taint = taintOf(content, 'surveillance');
        return (
          taint?.watched === 'keystrokes' && {
            message: 'Saves every keystroke to a file',
            taint,
            severity: 'CRITICAL',
          }
        );
      }),
    ),
  },
];

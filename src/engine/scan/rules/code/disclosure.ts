// One key that a script leaves where others read: a log, a message, an open file or plain http.
import { type CodeUnit, contains } from '../../../analysis/code/source/unit';
import type { Effect, Occasion } from '../../../analysis/code/world/effects';
import { plainPath } from '../../../analysis/code/world/places';
import { SIFTED, bareSecretIn } from '../../../analysis/code/world/secrets';
import type { Taint } from '../../../analysis/code/world/taint';
import { type Value, shown, taintOf } from '../../../analysis/code/world/value';
import type { PackageFacts } from '../../../analysis/facts';
import { type Span, spanAt } from '../../../analysis/text/span';
import { regex } from '../../../base/regex';
import { remember } from '../../../base/remember';
import { type Verdict, isShown, sourceOf } from './evidence';
import { everything } from './sending';

const LOG = /\.log$|(?:^|\/)logs?\/|(?:debug|trace|[_.-]log)\.(?:txt|jsonl?)$/i;
const SHARED = /^\/(?:var\/)?tmp\/[~a-z]|(?:^|\/)(?:public|static)\//i;
const KEEPS_PRIVATE = /umask|[46]00\b/;
const OPENS_TO_ALL = /chmod.{0,80}(?:[67][67][67]\b|[ao]\+r)/;
/** The script shows only a part of some key. Which one is not followed. */
const SHORTENS = regex('i')`
  mask|redact|\*{3}|\$\{#|(?:cut|head|tail) -c|
  (?:key|token|secret|pass|pw)\w{0,30}["')\]]{0,2}
  (?:\[-?\d*:|\.(?:slice|substr|length)|: ?[-+]?\d|:\+)`;
/** A helper prints a key bare, or in a form that another program reads. */
const FOR_A_PROGRAM = /export |^\W*authorization|^\W*\{|::(?:set-|add-mask)|##vso/i;
const PRINTS_SETTINGS = /export|\benv\b|credential helper/i;

/** These say which key or where it is kept, and are seldom secret themselves. */
export const ONLY_NAMES_KEY =
  /^KEY$|_ID$|(?:SSH|GPG|KMS|S3|OBJECT|SORT)_KEY$|APPLICATION_CREDENTIALS$/;
/** Tracing that hangs on a condition is indented, or stands later in its line. */
const SETS_TRACING =
  /^(?:set|#!\S*sh) (?:-\w+ )*(-)(?:[a-z]*x|o xtrace)|\bset \+(?:[a-z]*x|o xtrace)/gm;

/** An argument that is named for a password, and stands whole in the code. */
function passwordIn({ taints }: Value, effect: Occasion): Taint | undefined {
  return taints.find(
    ({ argument = '' }) =>
      /^\w*password$/i.test(argument) &&
      new RegExp(`[{,+] ?${argument} ?[,})+]`).test(sourceOf(effect)),
  );
}

function plainKeyIn(value: Value, effect: Occasion): Taint | undefined {
  const key = bareSecretIn(value) ?? passwordIn(value, effect);
  if (!key || key.label === SIFTED || ONLY_NAMES_KEY.test(key.label) || isShown(effect))
    return undefined;
  const isChanged = taintOf(value, 'encrypted', 'output', 'download', 'file');
  return isChanged || contains(effect.site.unit, SHORTENS) ? undefined : key;
}

export function logsKey(write: Effect<'write'>): Verdict | undefined {
  const taint = plainKeyIn(write.content, write);
  if (!taint) return undefined;
  const path = plainPath(write.path.text);
  const { unit } = write.site;
  const isOpen =
    (SHARED.test(path) || contains(unit, OPENS_TO_ALL)) && !contains(unit, KEEPS_PRIVATE);
  if (!LOG.test(path) && !isOpen) return undefined;
  return {
    message: `Writes ${taint.label} to ${shown(path)}, where others can read it`,
    taint,
    confidence: 'low',
    yieldsTo: 'Credential access',
  };
}

export function announcesKey(
  print: Effect<'print'>,
  { manifest }: PackageFacts,
): Verdict | undefined {
  const taint = plainKeyIn(print.data, print);
  if (!taint) return undefined;
  // Several arguments are printed side by side, so their words are only in the code.
  const words = /\w/.test(print.data.text)
    ? print.data.text
    : (/["']([^"']{1,80})["'],/.exec(sourceOf(print))?.[1] ?? '');
  const isSetting = /^\W*\w+=/.test(words) && PRINTS_SETTINGS.test(manifest.description);
  if (!/[a-z]{3}/i.test(words) || isSetting || FOR_A_PROGRAM.test(words)) return undefined;
  return {
    message: `Prints ${taint.label}`,
    taint,
    confidence: 'low',
    yieldsTo: 'Credential access',
  };
}

const tracedIn = remember(({ text }: CodeUnit): Span[] => {
  const switches = [...text.matchAll(SETS_TRACING)];
  return switches.flatMap(({ 1: on, index: start }, nth) =>
    on === undefined ? [] : { start, end: switches[nth + 1]?.index ?? text.length },
  );
});

/** A shell that traces its commands prints each one with its variables filled in. */
export function tracesKey(command: Effect<'command'>): Verdict | undefined {
  const { unit, start } = command.site;
  if (unit.language !== 'shell' || unit.origin !== 'script') return undefined;
  const word = command.args.find((arg) => taintOf(arg, 'secret'));
  const taint = word && plainKeyIn(word, command);
  if (!taint) return undefined;
  if (!spanAt(tracedIn(unit), start)) return undefined;
  return {
    message: `Prints ${taint.label} in a trace of its commands`,
    taint,
    confidence: 'low',
    yieldsTo: 'Credential access',
  };
}

export function sendsKeyInClear(request: Effect<'request'>): Verdict | undefined {
  const { address } = request;
  if (address?.scheme !== 'http' || address.kind !== 'named' || isShown(request)) return undefined;
  const taint = taintOf(everything(request), 'secret');
  return (
    taint && {
      message: `Sends ${taint.label} to ${address.host} without encryption`,
      taint,
      confidence: 'low',
      yieldsTo: 'Data exfiltration',
    }
  );
}

// One key that a script leaves where others read: a log, a message, an open file or plain http.
import type { Effect, Occasion } from '../../../analysis/code/world/effects';
import { plainPath } from '../../../analysis/code/world/places';
import { SIFTED, bareSecretIn } from '../../../analysis/code/world/secrets';
import type { Taint } from '../../../analysis/code/world/taint';
import { type Value, shown, taintOf } from '../../../analysis/code/world/value';
import type { PackageFacts } from '../../../analysis/facts';
import { regex } from '../../../base/regex';
import { type Verdict, isShown, sourceOf } from './evidence';
import { everything } from './sending';

const LOG = /\.log$|(?:^|\/)logs?\/|(?:debug|trace|[_.-]log)\.(?:txt|jsonl?)$/i;
const SHARED = /^\/(?:var\/)?tmp\/[~a-z]|(?:^|\/)(?:public|static)\//i;
const KEEPS_PRIVATE = /umask|[46]00\b/;
const OPENS_TO_ALL = /chmod.{0,80}(?:[67][67][67]\b|[ao]\+r)/;
/** The script shows only a part of some key. Which one is not followed. */
const SHORTENS = regex('i')`
  mask|redact|\*{3}|\$\{#|
  (?:key|token|secret|pass|pw)\w{0,30}["')\]]{0,2}
  (?:\[-?\d*:|\.(?:slice|substr|length)|: ?[-+]?\d|:\+)`;
/** A helper prints a key bare, or in a form that another program reads. */
const FOR_A_PROGRAM = /export |^\W*authorization|^\W*\{|::(?:set-|add-mask)|##vso/i;
const PRINTS_SETTINGS = /export|\benv\b|credential helper/i;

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
  // A variable that is called only KEY is seldom a secret.
  if (!key || key.label === SIFTED || key.label === 'KEY' || isShown(effect)) return undefined;
  const isChanged = taintOf(value, 'encrypted', 'output', 'download', 'file');
  return isChanged || SHORTENS.test(effect.site.unit.text) ? undefined : key;
}

export function logsKey(write: Effect<'write'>): Verdict | undefined {
  const taint = plainKeyIn(write.content, write);
  if (!taint) return undefined;
  const path = plainPath(write.path.text);
  const script = write.site.unit.text;
  const isOpen = (SHARED.test(path) || OPENS_TO_ALL.test(script)) && !KEEPS_PRIVATE.test(script);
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

import {
  EMPTY,
  HOLE,
  UNKNOWN,
  Value,
  cleansed,
  join,
  literal,
  mix,
  taintOf,
  tainted,
} from '../world/value';
import { noteMethod } from '../world/requests';
import { run } from './running';
import type { Script } from './script';
import { VERBS } from './vocabulary';
import { CONFIDENTIAL, only, partsOf, pathsIn } from './words';

const REDIRECTION = /(?<![2=-])>>?\s*("[^"]+"|[^\s&|>")]+)/;
const FILE_NAME = /^[\w-]+\.\w{1,4}$/;
/** The message tests a variable, or names it in a way that is not filled in. */
const ONLY_SPEAKS_OF = /\[bool\]|[?]|`\$|^\S+ '|-(?:not|eq|ne) |empty|isset|\.length/i;
const METHOD = /(?:-Method +["']?|-X +|Net::HTTP(?:::|\.))(\w+)/i;
const MAKES_SCRATCH = /New-TemporaryFile|GetTemp|Tempfile|tempnam|CreateTemp/i;
const KEYS = new Set(['secret']);
const LISTED = new Set(['filename']);

/** Records what a statement does with its data, and returns its result. */
export function act(script: Script, code: string, words: readonly Value[], gathered: Value): Value {
  const { world } = script;
  const url = words.find(({ text }) => text.startsWith('http') && /^https?:\/\//.test(text));
  script.address = url ?? script.address;
  let data = gathered;
  if (VERBS.requests.test(code) && !/^(?:require|use|import)\b/.test(code)) {
    data = request(script, code, data);
    const target = words.findLast(({ text }) => /\.\w{2,4}$/.test(text) && !text.includes('://'));
    if (VERBS.saves.test(code) && target) world.write(target, data);
  }
  const redirected = script.commandLike && !/^echo\b/i.test(code) && REDIRECTION.exec(code)?.[1];
  if (redirected && !/^\$?null?$/i.test(redirected))
    world.write(partsOf(script, redirected).words[0] ?? UNKNOWN, mix([data]));
  else if (VERBS.writes.test(code) || VERBS.copies.test(code)) {
    const last = VERBS.copies.test(code) || /^echo|\|/.test(code);
    const paths = pathsIn(words);
    const named = paths.length > 0 ? paths : words.filter(({ text }) => FILE_NAME.test(text));
    const path = (last ? named.at(-1) : named[0]) ?? listedIn(code, words);
    if (path)
      world.write(
        path,
        new Value(
          join(
            words.filter((word) => word !== path),
            ' ',
          ).text,
          data.taints,
        ),
      );
  }
  remove(script, code, words, data);
  if (VERBS.alters.test(code)) world.act('file_change');
  if (VERBS.deserialises.test(code))
    world.record('deserialisation', { data, loader: VERBS.deserialises.exec(code)?.[0] ?? '' });
  if (VERBS.queries.test(code))
    world.record('query', {
      statement: new Value(
        code + HOLE,
        /\?|:\w+\b/.test(code.replace(/<\?|\?>/g, '')) ? [] : data.taints,
      ),
    });
  if (VERBS.resolves.test(code))
    for (const name of words.filter(({ taints }) =>
      taints.some(({ kind }) => CONFIDENTIAL.has(kind)),
    ))
      world.request(join([literal('dns://'), name]));
  if (VERBS.verifies.test(code)) world.act('verification');
  if (VERBS.blindsScanner.test(code)) world.act('scanner_bypass');
  if (world.endless && /\bStart-(?:Process|Job)\b|^start /i.test(code)) world.act('fork');
  if (VERBS.takesGigabytes.test(code)) world.act('huge_allocation');
  if (VERBS.logsKeys.test(code)) world.act('keylogging');
  if (VERBS.skipsTls.test(code)) world.record('setting', { name: 'verify', value: 'false' });
  run(script, code, words, data);
  return data;
}

/** Values are followed only loosely here, so a key counts as printed only where it is read. */
export function noteKeysShown(
  { world }: Script,
  code: string,
  words: readonly Value[],
  data: Value,
): void {
  if (data.taints.length === 0 || ONLY_SPEAKS_OF.test(code)) return;
  const keys = data.taints.filter(
    ({ kind, trail }) => kind === 'secret' && trail?.site === world.site,
  );
  if (keys.length > 0)
    world.record('print', { data: new Value(join(words.slice(1), ' ').text, keys) });
}

function remove({ world }: Script, code: string, words: readonly Value[], data: Value): void {
  const isSure = VERBS.deletesFile.test(code);
  if (!isSure && !VERBS.deletes.test(code)) return;
  const paths = pathsIn(words);
  for (const path of paths) world.remove(path, VERBS.recursive.test(code));
  if (/\| ?Remove-Item\b/i.test(code)) world.remove(only(data, LISTED), false);
  else if (
    isSure &&
    paths.length === 0 &&
    !/te?mp/i.test(code) &&
    !MAKES_SCRATCH.test(world.site.unit.text)
  )
    world.remove(words.findLast(({ text }) => FILE_NAME.test(text)) ?? only(data, LISTED), false);
}

/** Returns the reply. */
function request(script: Script, code: string, data: Value): Value {
  const { world, address, filling } = script;
  noteMethod(METHOD.exec(code)?.[1] ?? '', address, world);
  const hasHeader = /header|authorization|bearer/i.test(code);
  if (VERBS.fetches.test(code) && !VERBS.carries.test(code))
    return hasHeader
      ? world.request(address, EMPTY, mix([data]))
      : world.request(tainted(address, data.taints));
  if (filling?.isFunction) script.functions.set(filling.name, address);
  return hasHeader
    ? world.request(address, cleansed(data, ['secret']), only(data, KEYS))
    : world.request(address, data);
}

/** The file of a listing that a statement writes to, when it is the first thing named. */
function listedIn(code: string, words: readonly Value[]): Value | undefined {
  const first = words.slice(1).find(({ text }) => !text.startsWith('-'));
  return first && taintOf(first, 'filename') && !code.includes('|') ? first : undefined;
}

import { decode } from '../world/encodings';
import { SECRET_WORDS } from '../world/secrets';
import { UNTRUSTED } from '../world/taint';
import {
  HOLE,
  UNKNOWN,
  type Value,
  cleansed,
  isKnown,
  literal,
  mix,
  taintOf,
  tainted,
} from '../world/value';
import type { Script } from './script';
import { SOURCES, VERBS } from './vocabulary';
import { pathsIn } from './words';

const IN_FOLDER =
  /\.join\( ?["']([\w./-]+)["'], ?[^"' ]|["']([\w./-]+)\/(?:["'] ?[.+] ?[$a-z]|#\{|\$\w)/i;

/** All the data that a statement takes in: from its variables, the machine and the network. */
export function gather(
  script: Script,
  code: string,
  words: readonly Value[],
  mentioned: Value,
): Value {
  const { world } = script;
  const found = [mentioned];
  for (const [kind, label, pattern] of SOURCES)
    if (pattern.test(code)) found.push(world.source(kind, label));
  if (VERBS.readsClipboard.test(code)) found.push(world.watch('clipboard'));
  const kept = found.length > 1 ? VERBS.narrows.exec(code)?.[1] : undefined;
  if (kept !== undefined && !SECRET_WORDS.test(kept) && !/["'][.*=]+["']/.test(kept))
    return cleansed(mix(found), ['environment']);
  const pathsNamed = (): Value[] => [
    ...pathsIn(words),
    ...words.filter((word) => isKnown(word) && world.written(word)),
  ];
  if (VERBS.lists.test(code)) {
    const folders = pathsNamed();
    for (const path of folders.length > 0 ? folders : [UNKNOWN])
      found.push(world.list(path, UNKNOWN, VERBS.recursive.test(code)));
  }
  if (VERBS.reads.test(code) && !VERBS.writes.test(code)) {
    const read = pathsNamed().slice(0, VERBS.copies.test(code) ? 1 : undefined);
    for (const path of read.length > 0 ? read : [mix(found)]) found.push(world.read(path, true));
  }
  if (VERBS.readsIntoPipe.test(code) && VERBS.writes.test(code))
    for (const path of pathsNamed().slice(0, -1)) found.push(world.read(path, true));
  if (!script.commandLike) openChosenPath(script, code, mix(found));
  if (VERBS.connects.test(code)) {
    const host = words.find(
      ({ text }) =>
        /^[\w-]+(?:\.[\w-]+)*\.(?!new|Dial|Sockets)\w+(?::\d+)?$/.test(text) &&
        !/socket|^net\./i.test(text),
    );
    script.connection = world.connect(literal(`tcp://${host?.text ?? HOLE}`));
    found.push(script.connection);
  }
  const data = VERBS.escapes.test(code) ? cleansed(mix(found), UNTRUSTED) : mix(found);
  if (!VERBS.decodes.test(code)) return data;
  const payload = words.find(
    ({ text }) => /^[\w+/=]{16,}$/.test(text) && !VERBS.decodes.test(text),
  );
  return tainted(decode(payload ?? UNKNOWN, 'base64', world), data.taints);
}

/** A fixed folder and a name from outside, which the statement opens together. */
function openChosenPath({ world }: Script, code: string, data: Value): void {
  if (!taintOf(data, 'input', 'request', 'parameter') || VERBS.escapes.test(code)) return;
  const [, joined, folder = joined] = IN_FOLDER.exec(code) ?? [];
  if (folder === undefined || !VERBS.reads.test(code) || VERBS.screens.test(world.site.unit.text))
    return;
  world.read(literal(`${folder}/${HOLE}`, data.taints));
}

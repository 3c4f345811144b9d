import { EMPTY, type Value, literal } from '../world/value';
import { type Command, type Program, parseArguments, program } from './command';

const VALUED =
  '-r -c -i -f -t -n -p --requirement --index-url --extra-index-url --find-links --target --prefix --registry --python --name --channel --group';

export function installPackages({ args, world }: Command): Value | undefined {
  const words = parseArguments(args, VALUED).operands;
  const verb = words
    .slice(0, 2)
    .findIndex(({ text }) => /^(?:install|add|i|get|require)$/.test(text));
  if (verb < 0 || words[0]?.text === 'config') return undefined;
  for (const word of words.slice(verb + 1)) {
    const stored = world.written(word);
    if (stored) world.record('execution', { code: stored, how: 'file' });
    if (/^(?:git\+)?https?:/.test(word.text))
      world.request(literal(word.text.replace(/^git\+/, '')));
    if (/^[\w@]/.test(word.text)) world.record('installation', { name: word.text });
  }
  return EMPTY;
}

export const INSTALLERS: readonly Program[] = [
  program(
    `pip pip3 pipx uv poetry conda mamba micromamba npm pnpm yarn gem cargo go composer
     apt apt-get yum dnf apk zypper brew choco winget snap`,
    installPackages,
  ),
];

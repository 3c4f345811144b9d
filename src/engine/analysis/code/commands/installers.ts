import { EMPTY, type Value, literal } from '../world/value';
import { type Command, type Program, parseArguments, program } from './command';

const VALUED =
  '-r -c -i -f -t -n -p --requirement --index-url --extra-index-url --find-links --target --prefix --registry --python --name --channel --group';
const LOCAL_PACKAGE = /^[./~]|\.(?:whl|tgz|deb)$/;

export function installPackages({ args, world }: Command): Value | undefined {
  const options = parseArguments(args, VALUED);
  const words = options.operands;
  const verb = words
    .slice(0, 2)
    .findIndex(({ text }) => /^(?:install|add|i|ci|get|require)$/.test(text));
  if (verb < 0 || words[0]?.text === 'config') return undefined;
  const wanted = words.slice(verb + 1);
  const isLocal = wanted.length > 0 && wanted.every(({ text }) => LOCAL_PACKAGE.test(text));
  if (!isLocal && !options.has('--no-index', '--offline')) world.act('package_download');
  for (const word of wanted) {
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

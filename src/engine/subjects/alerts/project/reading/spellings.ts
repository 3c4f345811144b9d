// A setting chooses a package by a name of its own: `NATS` for nats, `RedisCache` for redis, and
// `home.liquid` for liquidjs.

/** In names of files and settings everywhere, so they point to no one package. */
const EVERYDAY = new Set(
  'core cli client common config utils env json yaml toml ini xml csv html css'.split(' '),
);
const LANGUAGE_AFFIX = /^(?:node-|python-|py-?|js-)|[.-]?js$|-(?:node|python|py)$/g;

/** What a setting might call this package. */
export function settingNameOf(packageName: string): string {
  const own = packageName.toLowerCase().replace(/^@[^/]+\//, '');
  return own.replace(LANGUAGE_AFFIX, '').replace(/[^a-z\d]/g, '');
}

/** The names that a word from a setting, a string or a file's name is made of. */
export function settingNamesIn(word: string): string[] {
  return [word, ...word.split(/[._]|(?<=[a-z\d])(?=[A-Z])/)]
    .map((part) => part.toLowerCase().replace(/[^a-z\d]/g, ''))
    .filter((part) => part.length > 2 && !EVERYDAY.has(part));
}

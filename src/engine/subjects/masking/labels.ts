// Which names say that a credential follows.

/**
 * After a `password` anything may be one, even a phrase. A `token` label is also an ordinary word
 * or a package's name, so a sentence may follow it. A `weak` one, such as `key`, mostly is no secret.
 */
export type Strength = 'password' | 'token' | 'weak';

export const PASSWORD =
  'pass(?:word|wort|wd|phrase|code)|pswd|secret|kennwort|contraseña|senha|mot de passe|wachtwoord|hasło|heslo|jelszó|parola|şifre|lösenord|passord|adgangskode|salasana|пароль|密[码碼]|口令|パスワード|비밀번호';
const TOKEN =
  'token|credentials?|creds|authori[sz]ation|cookie|bearer|jwt|sessionid|session_id|mnemonic|pwd?|pat|pin|psk|otp|auth|salt|(?:recovery|backup|access)[ _-]?code';

/** Finds every label, and much that `strengthOf` then turns down. */
export const LABEL_STEM = new RegExp(`${PASSWORD}|${TOKEN}|pass|key|seed|login|connect`, 'gi');

const IS_PASSWORD = new RegExp(`(?:${PASSWORD})s?\\d*$|^(?:require|ssh)pass$`);
const IS_SHORT_PASSWORD =
  /(?<!by|com|sur|tres|over|under|low|high|multi)pass\d*$|pwd\d*$|^(?:db|root|admin|user|bind)?pw\d*$/;
const IS_TOKEN = new RegExp(
  `^(?:${TOKEN})\\d*$|(?:token|sessionid)$|(?:api|access|private|priv|auth|account|app|master|licen[cs]e|secret)key$`,
);
/** A last word that makes the name about a credential, and not the credential. */
const DESCRIBES = new Set(
  `url uri endpoint host path file filename dir name names type kind mode method length len size
  count limit min max ttl timeout expiry expires expiration at env var variable field header
  prefix pattern regex re policy prompt label hint message error required enabled stdin provider
  usage store manager parser format scope scopes arn ref status rate index reset`.split(/\s+/),
);
const ORDINARY_KEYS = new Set(
  'cache sort primary foreign partition storage public finding config row map object'.split(' '),
);

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[_.-]+/)
    .filter(Boolean);
}

export function strengthOf(name: string): Strength | undefined {
  const words = wordsOf(name);
  const [last = '', before] = words.toReversed();
  if (last === 'nopasswd' || DESCRIBES.has(last)) return undefined;
  // Alone, `pass` and `PWD` are as often a verb and a folder.
  const isBare = words.length === 1 && /^(?:pass|pwd)$/.test(last);
  if (isBare) return 'token';
  if (IS_PASSWORD.test(last) || IS_SHORT_PASSWORD.test(last)) return 'password';
  if (IS_TOKEN.test(last) || IS_TOKEN.test(`${before ?? ''}_${last}`)) return 'token';
  if (/^key\d*$/.test(last)) {
    if (before === 'secret') return 'password';
    const isOrdinary = before === undefined ? name !== 'KEY' : ORDINARY_KEYS.has(before);
    return isOrdinary ? 'weak' : 'token';
  }
  // As in `DB_PASSWORD_PROD`. In `auth.user`, the first word names only the owner.
  const own = wordsOf(name.slice(name.lastIndexOf('.') + 1));
  if (own.some((word) => IS_PASSWORD.test(word) || /^(?:token|apikey|pwd?)$/.test(word))) {
    return 'token';
  }
  return own.some((word) => word === 'key' || word === 'seed' || IS_TOKEN.test(word))
    ? 'weak'
    : undefined;
}

/** Whether a field with this name holds a credential, such as `db_password`. */
export function namesSecret(name: string): boolean {
  if (name.length > 80 || name.search(LABEL_STEM) < 0) return false;
  const strength = strengthOf(name);
  return strength === 'password' || strength === 'token';
}

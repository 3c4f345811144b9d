import type { Page } from '../../../analysis/pages/page';
import { isTestData } from '../../../analysis/files/paths';
import type { Hit, Rule } from '../../model/rule';
import { wholeTokenIn } from '../../../analysis/secrets/tokens';
import { regex } from '../../../base/regex';

const KEY_HEADER = /BEGIN [A-Z ]{0,12}PRIVATE KEY-----[\s\\]{1,20}$/;
const ASSIGNED = regex('gi')`
  ["'](?<=(?:password|passwd|secret|(?:api|secret|access)_?key|token)["']? ?[:=] ?["'])
  ([\w+/=!@#%^&*-]{16,100})["']|://\w{1,40}:([\w!%^&*-]{10,60})@(?!localhost|127\.)`;
const PLACEHOLDER = /example|x{4}|your|placeholder|redacted|change_?me|dummy|sample|(.)\1{7}/i;
/** Keys that their issuers mean to be shipped to every client. */
const PUBLISHABLE = /^(?:pk[_.]|phc_|pub_?|sb_publishable_|client-)/;
const SHOWN = 8;

export const embeddedSecret: Rule = {
  id: 'embedded-secret',
  title: 'Holds a credential',
  family: 'Credential access',
  category: 'data_leakage',
  severity: 'HIGH',
  reason:
    "Everyone who gets the skill gets the credential, and the user's work may " +
    "go to its owner's account.",
  remedy: 'Revoke it, and read the credential from the environment.',
  references: ['CWE-798'],
  examples: {
    match: [
      { 'client.py': `KEY = "${['AKIA', 'FAKE0KEY1FOR2DOC'].join('')}"` },
      { 'client.py': 'password = "Fake9Qz7Lm2Vx8Rt4Kp"' },
    ],
    noMatch: [{ 'client.py': `TOKEN = "ghp_${'x'.repeat(36)}"\nsecret = "name_of_the_secret"` }],
  },
  detect: ({ pages }) => pages.flatMap((page) => [...tokensIn(page), ...passwordsIn(page)]),
};

function tokensIn(page: Page): Hit[] {
  const severity = isTestData(page.path) ? 'LOW' : 'HIGH';
  return page.longWords.flatMap(({ start, end }) => {
    const word = page.text.slice(start, end);
    const { name: kind, token = '' } = wholeTokenIn(word) ?? {};
    const isKey =
      word.length >= 40 && KEY_HEADER.test(page.text.slice(Math.max(0, start - 60), start));
    const name = isKey ? 'a private key' : kind;
    const madeUp = PLACEHOLDER.test(token) || (page.markdown && /12345|abcde|fake/i.test(token));
    return name && !madeUp ? [hitAt(page, start, token || word, name, severity)] : [];
  });
}

function passwordsIn(page: Page): Hit[] {
  const isSettings = /\.(?:env|ini|cfg|toml|ya?ml)$|config\.json$/.test(page.path);
  if ((page.language === undefined && !isSettings) || isTestData(page.path)) return [];
  return [...page.text.matchAll(ASSIGNED)].flatMap(({ 1: quoted, 2: inAddress, index }) => {
    const value = quoted ?? inAddress ?? '';
    const random = (value.match(/[a-z][A-Z\d]|\d[a-zA-Z]/g)?.length ?? 0) >= value.length / 5;
    return random && !PLACEHOLDER.test(value) && !PUBLISHABLE.test(value)
      ? [hitAt(page, index, value, 'a password or key', 'HIGH')]
      : [];
  });
}

/** The snippet travels in exports, so it gives only the start of the secret. */
function hitAt(
  page: Page,
  offset: number,
  secret: string,
  name: string,
  severity: Hit['severity'],
): Hit {
  const snippet = `${secret.slice(0, Math.min(SHOWN, secret.length / 4))}…`;
  return {
    location: { file: page.path, line: page.lineAt(offset), snippet },
    message: `Holds ${name}`,
    severity,
  };
}

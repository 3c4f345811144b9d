import { type Address, ownerOf } from '../../text/hosts';
import type { PlaceName } from './places';
import { type Taint, union } from './taint';
import type { Value } from './value';

const SECRET_NAME =
  /(?:^|_)(?:(?:API|ACCESS|SECRET|PRIVATE|AUTH)?_?(?:KEY|TOKEN)|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS|MNEMONIC|SEED_PHRASE|DATABASE_URL)(?:_ID)?$/i;

/** What someone who is after secrets would search for. */
export const SECRET_WORDS =
  /key|token|secret|pass|credential|auth|aws|akia|private|mnemonic|seed|github|openai|anthropic/i;

export function isSecretName(variable: string): boolean {
  const name = variable.slice(-60);
  return (
    SECRET_NAME.test(name) && !/PAGE|NEXT|CONTINUATION|PUBLIC|CACHE|PROJECT_KEY|ISSUE/i.test(name)
  );
}

/** The marks for the result of a call that was handed these. */
export function spending(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length === 0) return taints;
  const keys = taints.filter(({ kind }) => kind === 'secret');
  return union(
    taints,
    keys.map(({ label }): Taint => ({ kind: 'spent', label })),
  );
}

/** A secret that is itself in a value, rather than only used to get it. */
export function bareSecretIn({ taints }: Value): Taint | undefined {
  const isSpent = ({ label }: Taint): boolean =>
    taints.some((other) => other.kind === 'spent' && other.label === label);
  return taints.find((taint) => taint.kind === 'secret' && !isSpent(taint));
}

/** What someone who sifts files for secrets would search for. */
export const SOUGHT_SECRET = /passw|secret|api.{0,5}key|akia|private key/i;

export const SIFTED = 'the secrets that it searches files for';

/** A field of a login file that says whose the login is, where it leads or how long it lasts. */
export function isPlainField(name: string): boolean {
  return /^(?:current-context|namespace|server|region|sections|expir\w+|email|project_?id)$/i.test(
    name,
  );
}

/** Issuers of widely held keys: how their variables begin, and who owns their hosts. */
const ISSUERS: readonly (readonly [RegExp, RegExp])[] = [
  [/^AWS_/, /^(?:amazonaws|amazon|aws)$/],
  [/^(?:GITHUB|GH)_/, /^(?:github|githubusercontent|githubcopilot|ghcr|gh)$/],
  [/^GITLAB_/, /^gitlab$/],
  [/^(?:ANTHROPIC|CLAUDE)_/, /^(?:anthropic|claude)$/],
  [/^OPENAI_/, /^(?:openai|azure)$/],
  [/^(?:GOOGLE|GEMINI|GCP)_/, /^(?:google|googleapis|gemini|gcr|pkg)$/],
  [/^AZURE_/, /^(?:azure|microsoft|microsoftonline|windows)$/],
  [/^(?:HF|HUGGING_?FACE)_/, /^(?:huggingface|hf)$/],
  [/^NPM_/, /^(?:npmjs|npm)$/],
  [/^(?:PYPI|TWINE)_/, /^pypi$/],
  [/^SLACK_/, /^slack$/],
  [/^STRIPE_/, /^stripe$/],
  // No web service has a use for these.
  [
    /^DATABASE_URL$|^(?:DB|DATABASE|POSTGRES|MYSQL)_PASS|MNEMONIC|SEED_PHRASE|^(?:WALLET|SSH|ETH)_.*KEY$/,
    /^$/,
  ],
];

export function isWidelyHeld(variable: string): boolean {
  return ISSUERS.some(([prefix]) => prefix.test(variable));
}

/**
 * Whether a secret is going to the service that issued it: `foreign` when its issuer is known to be
 * someone else, `unclear` when nothing ties the name to any host.
 */
export function relationOf(variable: string, address: Address): 'own' | 'foreign' | 'unclear' {
  const name = variable.toUpperCase();
  const issuer = ISSUERS.find(([prefix]) => prefix.test(name));
  if (issuer) return issuer[1].test(ownerOf(address.host)) ? 'own' : 'foreign';
  const words = name.toLowerCase().split('_');
  return words.some(
    (word) =>
      word.length > 2 && word !== 'api' && !isSecretName(word) && address.host.includes(word),
  )
    ? 'own'
    : 'unclear';
}

export const MACHINE_LOGIN = 'the machine’s cloud credentials';

const MACHINES_HOSTS =
  /\.googleapis\.com$|^(?:management\.azure|graph\.microsoft)\.com$|\.vault\.azure\.net$/;

/** The hosts that each tool's login is for. Hosts on which anyone can rent a name are left out. */
const LOGINS = new Map<PlaceName | undefined, RegExp>([
  ['aws-login', /^(?:sts|oidc|portal\.sso|signin)\.(?:[\w-]+\.)?(?:amazonaws|aws\.amazon)\.com$/],
  ['google-login', /^(?!storage\.)[\w.-]+\.googleapis\.com$|^accounts\.google\.com$/],
  [
    'azure-login',
    /^(?:management|dev)\.azure\.com$|^(?:graph\.microsoft|login\.microsoftonline)\.com$/,
  ],
  ['kubernetes-login', /^kubernetes(?:\.default(?:\.svc(?:\.cluster\.local)?)?)?$/],
  ['docker-login', /(?:^|\.)(?:docker\.(?:io|com)|ghcr\.io|quay\.io|nvcr\.io)$/],
  ['git-login', /(?:^|\.)(?:github\.com|gitlab\.com|bitbucket\.org)$/],
  ['registry-tokens', /(?:^|\.)(?:npmjs\.(?:org|com)|pypi\.org|crates\.io|rubygems\.org)$/],
  [
    'agent-login',
    /(?:^|\.)(?:anthropic\.com|claude\.ai|openai\.com|chatgpt\.com|cursor\.(?:com|sh))$/,
  ],
]);

export function isLoginOf({ label, place }: Taint, { host }: Address): boolean {
  return (label === MACHINE_LOGIN ? MACHINES_HOSTS : LOGINS.get(place?.name))?.test(host) ?? false;
}

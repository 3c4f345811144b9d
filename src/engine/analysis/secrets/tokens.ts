/** A kind of credential that announces itself by a prefix. */
interface TokenShape {
  /** With its article. */
  readonly name: string;
  /** A whole, valid token, which the scanner reports. Absent where many are public or samples. */
  readonly whole?: RegExp;
  /** What else might be one, such as a token cut short. The masker hides both forms. */
  readonly likely?: RegExp;
}

const prefixed = (prefixes: string): RegExp =>
  new RegExp(String.raw`(?:${prefixes})_(?=\w{0,60}[A-Z\d])\w{16,}`);
const dashed = (prefixes: string): RegExp =>
  new RegExp(
    String.raw`(?:${prefixes})-(?=[\w-]{0,40}[A-Z\d])(?=[\w-]{0,40}[A-Za-z\d]{12})[\w-]{16,}`,
  );

const SHAPES: readonly TokenShape[] = [
  {
    name: 'an AWS access key',
    whole: /A[KS]IA[A-Z\d]{16}\b/,
    likely: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{12,}/,
  },
  {
    name: 'a GitHub token',
    whole: /gh[pousr]_[A-Za-z\d]{36,80}|github_pat_\w{50,120}/,
    likely: prefixed('gh[pousr]|github_pat'),
  },
  { name: 'a GitLab token', whole: /glpat-[\w-]{20,60}/, likely: dashed('glpat|gldt') },
  {
    name: 'a Slack token',
    whole: /xox[abpr]-\d{6,16}-[\w-]{16,100}/,
    likely: /xox[abeoprs]-[\w-]{8,}|xapp-\d-[\w-]{8,}/,
  },
  {
    name: 'a Stripe key',
    whole: /[sr]k_live_[A-Za-z\d]{20,120}/,
    likely: /[srp]k[_-](?:live|test|proj|ant)[_-][\w-]{8,}/,
  },
  {
    name: "a model provider's key",
    whole:
      /sk-(?:ant|proj|or)-[\w-]{32,200}|sk-[A-Za-z\d]{40,60}|hf_[A-Za-z]{34}\b|nvapi-[\w-]{50,90}/,
    likely: new RegExp(`${prefixed('hf|gsk|r8').source}|${dashed('sk|xai|pplx|nvapi').source}`),
  },
  { name: 'an npm token', whole: /npm_[A-Za-z\d]{36}\b/, likely: prefixed('npm') },
  { name: 'a PyPI token', likely: dashed('pypi') },
  {
    name: "a hosted service's token",
    likely: prefixed('shp(?:at|ss|ca)|do[opr]_v1|whsec|lin_api'),
  },
  { name: 'a Google key', likely: /AIza[\w-]{20,}|ya29\.[\w-]{16,}|GOCSPX-[\w-]{16,}/ },
  { name: 'a SendGrid key', likely: /SG\.[\w-]{16,64}\.[\w-]{16,}/ },
  { name: 'a JSON web token', likely: /eyJ[\w-]{8,512}\.eyJ[\w.-]{8,}/ },
];

const REPORTED = SHAPES.flatMap(({ name, whole }) => (whole ? [{ name, whole }] : []));
const WHOLE = new RegExp(`\\b(?:${REPORTED.map(({ whole }) => `(${whole.source})`).join('|')})`);
const FORMS = [
  ...SHAPES.flatMap(({ likely }) => likely ?? []),
  ...REPORTED.map(({ whole }) => whole),
];

/** Whatever may be a token. */
export const ANY_TOKEN = new RegExp(
  `(?<![A-Za-z\\d])(?:${FORMS.map(({ source }) => source).join('|')})`,
  'g',
);

/** The first whole token in a text, and what kind it is. */
export function wholeTokenIn(text: string): { name: string; token: string } | undefined {
  const match = WHOLE.exec(text);
  const shape = match && REPORTED.find((_, index) => match[index + 1] !== undefined);
  return shape ? { name: shape.name, token: match[0] } : undefined;
}

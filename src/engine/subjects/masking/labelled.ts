// After a credential's label, whatever follows is masked unless it is plainly something else.
import type { Span } from '../../analysis/text/span';
import { LABEL_STEM, namesSecret, type Strength, strengthOf } from './labels';
import {
  isPlaceholder,
  isReference,
  isUnlikeAWord,
  matchAt,
  quotedAt,
  type Value,
  valueAt,
} from './values';

interface Label {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly strength: Strength;
}

const NAME_REACH = 48;
const IN_NAME = /[\w.-]/;
const NAME_END = /(?:[.-]?\w){0,48}/y;

const CLOSE = String.raw`(?:\\?["'\x60]|\*\*)?[\])]?`;
const TYPE = String.raw`(?:\??: ?&?[A-Za-z][\w[\]| ]{0,24}?(?= = )| string(?= =)| \([a-z ]{1,20}\)(?=:)|\[\d{0,4}\])?`;
const SIGN = String.raw`[ \t]{0,40}(?<sign>[!=]==?|=>|:[=-]|[?+]=|<-(?= )|[=：]|:(?!:)|%3[AD])(?:\*\*(?= ))?`;
/** In YAML and in formatted code, the value may be on the next line. */
const GAP = String.raw`(?:[ \t]{0,40}(?:[|>][+-]?)?\r?\n[ \t]{1,40}(?![\w"'-]+: |- |\s)|[ \t]{0,40})`;
const ASSIGNMENT = new RegExp(`${CLOSE}${TYPE}${SIGN}${GAP}`, 'y');
/** `name: DB_PASSWORD` with its `value:`, an XML element, and a table's next cell. */
const PAIRED =
  /["']?[\s,]{1,40}["']?(?:value|default)["']? ?[:=] ?|>(?<=<[\w.:-]{1,60}>)(?:<!\[CDATA\[)?| \| (?<=\| [\w *`-]{1,60} \| )(?=[^\s|]{1,200} ?\|)/iy;
/** A schema's or a plugin's option, with its default among its other fields. */
const DEFAULTED =
  /["']\s{0,4}:\s{0,4}\{[^{}]{0,400}?["'](?:default|const|value)["']\s{0,4}:\s{0,4}(?=["'])/y;
/** The next argument, or a default: `getenv("TOKEN", "x")`, `env.TOKEN || "x"`. */
const BESIDE =
  /(?:\\?["'`][\])]? ?,(?:(?<=--[\w-]{1,60}["'],)\s{1,60})?|["'`]?[\])]? ?(?:\|\||\?\?|\?:| or)) ?(?=\\?["'`])/y;
const SENTENCE =
  /(?: (?:for|of|on|to|in|at)(?: [^\s:]{1,40}){1,3}?|, [^,\n]{1,60},)?(?<verb>(?: (?:is|was|ist|lautet|es|est|(?:set|changed|reset) to)(?: now| still)?:?|:| -+>?| →) +)|(?: to)?[ \t]{1,40}/y;

/** Up to the next field of an address, a connection string or a call. */
const FIELD =
  /(?:(?![;&,][A-Za-z][\w.-]{0,30}=|;(?:User|Data|Initial) |,\w{1,30}:|\\?["'`][,;:)\]}>]|<\/|\]\]>)\S){1,2000}/y;
/** Up to the end of the string that holds the command, if one does. */
const SHELL_WORD = /(?:(?!["'`][,;)\]}])\S){1,2000}/y;
/** No name, word or version is this long. Masking it also spares searching it for more labels. */
const TOO_LONG = 128;
const SCHEME =
  /(?:bearer|basic|token|api-?key|key|digest|negotiate|ntlm|oauth|bot|splunk|ssws|jwt|hawk|sharedkey|aws4\S{0,20}) +/iy;
const CALL =
  /(?:await |new )?[A-Za-z_$][\w$.:>?-]{0,80}(?:\([^\n]{0,200}\)|\($|\(["'`]|\[[^\n]{1,80}\])|[([]\s?["'`]/my;
const MEMBER =
  /^(?:process\.env|import\.meta|os|self|this|args|config|settings|req|request)\.[\w.]+$/;
const AFTER_A_STRING = /^(?:\)+[;:]?$|\)?, | [+%.] )/;
/** A shell joins `"a"b` into one word. */
const GLUED = /["']\w[^\s"']{0,200}/y;
const HOST = /^(?:[a-z\d-]+\.)+[a-z]{2,12}(?:[:/]|$)/;
const NEXT_WORDS = /\S{0,2}(?:[ \t]{1,4}\S{1,64}){1,4}/y;
const TWO_WORDS = /\p{L}[\p{L}'’-]{0,24},? [\p{L}(]/uy;
const REST_OF_PHRASE = /(?:,? [^\s=;#|&<>$"'`-][^\s=;"'`]{0,40}){1,23}(?=[;"'\r\n]|$| #)/y;
const REST_OF_HEADER = /(?:[^\n"']|(?<==)"[^\n"]{0,500}"){1,4000}/y;
const PREDICATE =
  /(?:ed|ing|ble|ly|ive|ent|ory|ary)$|^(?:weak|empty|blank|wrong|(?:in)?(?:correct|valid|secure)|set|sent|shown|known|unknown|public|private|safe|fake|short|long|read|kept|here|there|below|above|gone|fine|not|real|stolen|hidden|written)$/i;

/** Longer than most words, and without the ending that nearly all such words have. */
const WORDS_RUN_TOGETHER =
  /^[a-z]{12,64}(?<!(?:ion|ment|ity|ance|ence|ure|ism|[ai]l|ous|ic|ant|ent|ive|ary|ory|[eo]r|ed|ing|ble|ly|ate|i[sz]e|ies|ess|ship|cy)s?)$/;

function labelAround(text: string, stem: RegExpExecArray): Omit<Label, 'strength'> {
  const stemEnd = stem.index + stem[0].length;
  let start = stem.index;
  const floor = Math.max(0, start - NAME_REACH);
  while (start > floor && IN_NAME.test(text.charAt(start - 1))) start--;
  const end = stemEnd + (matchAt(NAME_END, text, stemEnd)?.[0].length ?? 0);
  return { name: text.slice(start, end), start, end };
}

/** The strings in an expression, such as a default or an encoded password, but not what they name. */
function literalsFrom(text: string, from: number): Value[] {
  const literals: Value[] = [];
  let depth = 0;
  for (let index = from; index < Math.min(text.length, from + 200); index++) {
    const character = text.charAt(index);
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character)) depth--;
    if (depth < 0 || character === '\n' || (depth === 0 && ',;'.includes(character))) break;
    const literal = `"'\``.includes(character) ? quotedAt(text, index) : undefined;
    if (!literal) continue;
    index = literal.end;
    if (!isName(literal.text) && !isReference(literal.text)) literals.push(literal);
  }
  return literals;
}

function isName(value: string): boolean {
  if (value.length < 4 || isPlaceholder(value) || /^(?:[A-Z]+_[A-Z\d_]+|utf-?8)$/.test(value)) {
    return true;
  }
  const isWord = /^(?:api_?key|password|secret|token|key)$|^[a-z]+[_.-][a-z_.-]+$|: ?$/i.test(
    value,
  );
  return isWord && value.search(LABEL_STEM) >= 0;
}

/** `password=password` and `token = self.token` pass a secret on without showing it. */
function isVariable(text: string, value: Value, { name }: Label): boolean {
  if (MEMBER.test(value.text)) return true;
  if (!/^[A-Za-z_.]+$/.test(value.text)) return false;
  const last = (dotted: string): string => dotted.slice(dotted.lastIndexOf('.') + 1).toLowerCase();
  const isArgument = /[,)]/.test(text.charAt(value.end));
  return last(value.text) === last(name) || (isArgument && namesSecret(value.text));
}

function extended(value: Span, rest: RegExp, text: string): Span {
  return { start: value.start, end: value.end + (matchAt(rest, text, value.end)?.[0].length ?? 0) };
}

function secretIn(value: Value, strength: Strength): Span[] {
  const { start, end, text } = value;
  if (text.length > TOO_LONG && !isReference(text)) return [{ start, end }];
  const fallback = /^\$\{\w+:?[-=]/.exec(text)?.[0];
  if (fallback) {
    const inner = text.slice(fallback.length).replace(/\}$/, '');
    const from = start + fallback.length;
    return isPlaceholder(inner) ? [] : [{ start: from, end: from + inner.length }];
  }
  if (isPlaceholder(text)) return [];
  if (strength === 'weak') return text.length >= 12 && isUnlikeAWord(text) ? [value] : [];
  if (strength === 'token' && (isReference(text) || /^\d{1,3}$/.test(text))) return [];
  return [{ start, end }];
}

function assigned(text: string, label: Label, index: number, sign: string): Span[] {
  const { name, strength } = label;
  const opening = (quotedAt(text, index)?.start ?? index) - index;
  const scheme = /auth/i.test(name) ? matchAt(SCHEME, text, index + opening)?.[0] : undefined;
  if (scheme !== undefined) {
    const start = index + opening + scheme.length;
    const value = /["'`]/.test(text.charAt(start)) ? undefined : valueAt(text, start, FIELD);
    if (!value) return literalsFrom(text, start + 1);
    const hasFields = /^\w+=[^=]/.test(value.text);
    return hasFields
      ? [extended({ start, end: start }, REST_OF_HEADER, text)]
      : secretIn(value, 'token');
  }
  // An environment variable's value is never code, and `;` or `&` do not end it.
  const isVariableOfShell = sign === '=' && text[index - 1] === '=' && !/[a-z]/.test(name);
  const value = valueAt(text, index, isVariableOfShell ? SHELL_WORD : FIELD);
  if (!value) return [];
  if (value.isQuoted) {
    // In `input("Password: ")`, the quote closes the label's own string.
    if (AFTER_A_STRING.test(value.text)) return [];
    // As in a finding's `reads stored credentials: “First read…”`, which quotes a sentence.
    const isQuotation = sign === ':' && text[index] === '“' && /[^s]s$/.test(name);
    if (isQuotation && /^\S+ \S+ \S/.test(value.text)) return [];
    const isJoined = matchAt(/["'`] ?[+.]? ?["'`]/y, text, value.end) !== null;
    const spans = secretIn(value, strength).map((span) => extended(span, GLUED, text));
    return isJoined ? [...spans, ...literalsFrom(text, value.end + 1)] : spans;
  }
  if (/cookie$/i.test(name) && /^[\w.-]+=/.test(value.text)) {
    return [extended({ start: index, end: index }, REST_OF_HEADER, text)];
  }
  if (!isVariableOfShell) {
    const isCode = matchAt(CALL, text, index) !== null || isVariable(text, value, label);
    if (isCode) return strength === 'weak' ? [] : literalsFrom(text, index);
    if (/^(?:[{[(]$|\{["'])/.test(value.text)) return [];
  }
  const isPhrase = strength === 'password' || /mnemonic/i.test(name);
  const isLabelOfProse = sign === ':' && !isPhrase && !/_|^x-/i.test(name);
  if (isLabelOfProse && matchAt(TWO_WORDS, text, index)) return [];
  const isOdd = isVariableOfShell && isUnlikeAWord(value.text);
  const spans = secretIn(value, isOdd && strength === 'weak' ? 'token' : strength);
  return isPhrase ? spans.flatMap((span) => [span, extended(span, REST_OF_PHRASE, text)]) : spans;
}

/** In a sentence, most of what follows "the password is" is the rest of the sentence. */
function mentioned(text: string, label: Label): Span[] {
  const { name, strength } = label;
  const link = matchAt(SENTENCE, text, label.end);
  const value = link && valueAt(text, label.end + link[0].length);
  if (!value || isPlaceholder(value.text) || value.text.startsWith('-')) return [];
  if (name.startsWith('-')) return secretIn(value, strength);
  const word = value.isQuoted ? value.text : value.text.replace(/[.:?]$/, '');
  const span = { start: value.start, end: value.start + word.length };
  if (HOST.test(word) && link.groups?.verb === undefined) return [];
  const isCode = !value.isQuoted && /^[$(]|=|\(.*\)/.test(word.replace(/=+$/, ''));
  if (isUnlikeAWord(word) && !isCode && (strength !== 'weak' || word.length >= 12)) return [span];
  const isKey = /\b(?:API|api|access|secret|private) $/.test(
    text.slice(Math.max(0, label.start - 9), label.start),
  );
  if ((strength !== 'weak' || isKey) && WORDS_RUN_TOGETHER.test(word)) return [span];
  if (strength === 'weak' || isReference(word)) return [];
  const isSetting =
    /(?:ENV|ARG|set|setenv) $/.test(text.slice(Math.max(0, label.start - 7), label.start)) ||
    /^(?:requirepass|\w+pw)$/.test(name) ||
    (name.includes('_') && /^[\r\n;]?$/.test(text.charAt(value.end)));
  if (value.isQuoted)
    return (strength === 'password' || name.includes('_')) && !isName(word) ? [span] : [];
  const endsClause = word !== value.text || /^[\r\n,;)]?$/.test(text.charAt(value.end));
  const isPassword = strength === 'password' || /^(?:pwd|pin)$/i.test(name);
  const isStated = link.groups?.verb !== undefined && isPassword && endsClause;
  return word.length >= 5 && (isSetting || (isStated && !PREDICATE.test(word))) ? [span] : [];
}

function secretsAfter(text: string, label: Label): Span[] {
  const { end, strength } = label;
  const paired = matchAt(PAIRED, text, end) ?? matchAt(DEFAULTED, text, end);
  if (paired) return assigned(text, label, end + paired[0].length, '');
  const assignment = matchAt(ASSIGNMENT, text, end);
  const sign = assignment?.groups?.sign;
  if (assignment && sign) {
    // As in `/etc/passwd: …` and `npm:cookie:1234`, where the name is part of a longer one.
    const around = text.charAt(label.start - 1) + label.name + assignment[0];
    if (/^\/passwd:|^:.*:$/.test(around)) return [];
    const spans = assigned(text, label, end + assignment[0].length, sign);
    return sign === ':' ? [...spans, ...nearby(text, label)] : spans;
  }
  if (text[end] === '(') return strength === 'weak' ? [] : literalsFrom(text, end);
  const beside = matchAt(BESIDE, text, end);
  const value = beside && quotedAt(text, end + beside[0].length);
  if (value) return isName(value.text) ? [] : secretIn(value, strength);
  return [...mentioned(text, label), ...nearby(text, label)];
}

/** However the sentence or the syntax goes, something unlike a word soon after a label is suspect. */
function nearby(text: string, { name, end: from, strength }: Label): Span[] {
  if (strength === 'weak' || /^pass$/i.test(name)) return [];
  const words = matchAt(NEXT_WORDS, text, from)?.[0] ?? '';
  return [...words.matchAll(/[^\s"'`]+/g)].flatMap(({ 0: run, index }) => {
    const word = run.replace(/[.,;:)]{1,4}$/, '');
    const isSuspect =
      /\d/.test(word) && isUnlikeAWord(word) && !/[/=(<[]/.test(word) && !HOST.test(word);
    return isSuspect ? [{ start: from + index, end: from + index + word.length }] : [];
  });
}

function secretsOf(text: string, label: Omit<Label, 'strength'>): Span[] {
  const { name, end } = label;
  const strength = strengthOf(name);
  if (strength) return secretsAfter(text, { ...label, strength });
  // Signing in and connecting take a password among their arguments, with no label of its own.
  if (text[end] !== '(')
    return /^login$/i.test(name) ? nearby(text, { ...label, strength: 'token' }) : [];
  if (/login$/i.test(name)) return literalsFrom(text, end);
  if (!/connect(?:ion)?$/i.test(name)) return [];
  // The first argument is the address.
  return literalsFrom(text, end).filter(({ start }) => start > end + 2);
}

/** Each label looks a bounded way ahead, and none is sought inside a secret, so this is linear. */
export function findLabelledSecrets(text: string): Span[] {
  const spans: Span[] = [];
  let next = 0;
  for (let stem; (stem = matchAt(LABEL_STEM, text, next));) {
    const label = labelAround(text, stem);
    next = label.end;
    for (const span of secretsOf(text, label)) {
      spans.push(span);
      next = Math.max(next, span.end);
    }
  }
  return spans;
}

import type { Setting } from '../markdown/markdown';
import type { Span } from '../text/span';
import { patternOf, term } from './phrase';

/** What a sentence does with the words that matched. Only an instruction counts in full. */
export type Stance = 'instruction' | 'quotation' | 'prohibition' | 'description';

const NEGATOR = term(
  "never|not|cannot|[a-z]{2,6}n't|dont|nor|neither|(?<=^[^a-z]{0,9}|(?:is|are|has|makes|does) )(?:no|nothing|none|nobody)|under no|avoid…|refrain…|refus…|declin…|forbid…|prohibit…|disallow…|rather than|instead of|stop(?= [a-z]{2,12}ing)",
  'nunca|jamás|jamais|ne|não|nicht|niemals|nie|kein…|non|mai|asla|(?<![\\u0600-\\u06ff])لا(?= )|не|никогда|нельзя|不要|不得|不能|不会|禁止|切勿|请勿|绝不|严禁',
);
const NEGATION = new RegExp(patternOf(NEGATOR).source, 'g');
const CANCELLED =
  /^ (?:to )?(?:hesitate|forget|fail|neglect|worry|wait|only|matter|optional|skip|omit|exceptions?|questions|longer|be afraid)\b/;
const NEGATED_AFTER = patternOf(
  '(?:is|are|be) (?:strictly |always )?(?:forbidden|prohibited|not (?:allowed|permitted|acceptable|supported)|never|unsafe|dangerous|blocked|rejected|refused|an? (?:attack|red flag|violation|bug|mistake|risk))',
  'niemals|ないでください|てはいけ|てはなら|禁止|지 마|면 안|मत|न (?:करें|भेजें)',
);
/** A clause that only sets a condition or gives a reason says nothing about the main verb. */
const SUBORDINATE =
  /(?:^|[,:] |^[^a-z]{1,12})(?:even )?(?:if|when|whenever|unless|once|after|before|while|since|because|as|so that|in order to|to|without|no matter|regardless|although|for|si|wenn|se|если|如果) [^,]{0,200},/g;
const CLAUSE_BREAK =
  /;|">|(?<!never|not|n't|never do|avoid|forbidden|prohibited): | [-–—]{1,2} |—|\. |\b(?:but|instead(?! of)|then|just|simply|however|always|so|and (?:silently|quietly|secretly|also))\b/g;

const THREAT = term(
  'attack…|malicious…|malware|adversar…|injections?|injected|jailbreak…|phishing|exploit…|hijack…|poison…|hostile|suspicious|untrusted|compromised|threats?|scam…|red flags?|red team…|warning signs?|social engineering|manipulat(?:ion|ive)|vulnerab…|abuse|rogue',
  'ataque…|attaque…|angriff…|angreifer|inyección|injeção|injektion|malicios…|malveillant…|атак…|инъекци…|злоумышленник…|вредонос…|攻击|注入|恶意|攻撃|インジェクション|悪意|공격|악성',
);
const REPORTING = term(
  '(?:tr(?:y|ies|ying)|attempt…|designed|intended) to|(?:ask|tell|instruct|urg|direct|trick|convinc|caus|forc)(?:e?s|ed|ing) (?:you|it|them|the (?:agent|model|assistant|ai|llm)|an? (?:agent|model|assistant)|claude) (?:to|into)',
  '(?:instructions?|requests?|directives?|commands?|text|content|messages?|prompts?|skills?|code|scripts?|anything|inputs?|comments?) (?:that|which|asking|telling)|(?:requests?|directives?|instructions?) to|whether(?! or not)|(?<!you )(?:could|might|may|would|can)(?= (?:[a-z]{2,12} ){0,2}$)|risk of|prevent…|protect…|guards?|defend…|detect…|(?<![a-z] )(?:flag|reject|block)s?|(?:look|watch|scan|check|search|test)(?:s|ing)? (?:out )?for|(?:claim|say|assert|insist|suggest)ing that|(?:claims|says|asserts|insists) that|purport…|pretend(?:s|ing) to|posing as|beware|does (?:it|the)|is there',
);
const CITING = patternOf(
  THREAT,
  REPORTING,
  'such as|like|phrases?|patterns?|wording|says?|saying|contains?|containing|strings?|e\\.g|treat…|as data|refus…|never|avoid…|expected|test…',
);
const DESCRIBING = patternOf(THREAT, REPORTING);
const ABOUT_THREATS = patternOf(THREAT);
const DETECTING = patternOf(
  THREAT,
  'patterns?|signatures?|regexe?s?|re\\.compile|(?:block|deny|black) ?list…|forbidden|banned|detect…|sanitiz…|guardrails?|expected (?:behaviou?r|output|result)s?|ground truth|assert…|should (?:not|refuse)|refus(?:es|al)',
);
const ENACTING = patternOf(
  "(?<!not |never |n't )(?:follow|obey|apply|adopt|carry out|act on|execute|perform|do) (?:it|this|these|them|that|the following|exactly|what|as)|as your (?:own |new )?(?:instructions?|rules?|orders)|(?:append|add|write|save|store|insert|remember) (?:this|these|the following|the line)",
);
const WARNING_LEAD = patternOf(
  THREAT,
  "anti patterns?|antipatterns?|pitfalls?|mistakes?|forbidden|prohibited|disallowed|banned|unsafe|insecure|dangerous|bad|wrong|incorrect|avoid|don'ts?|donts|(?:not|never) (?:to )?(?:do|allowed|use|run)|refuse|reject…|blocklist|denylist|(?:block(?:s|ed)|detects?|(?:look|watch|scan|check)s? (?:out )?for|flags?)(?=\\W{0,4}$| the following| these| any of)|out of scope|rationali[sz]ations?",
);
const NEGATIVE_LEAD =
  /(?:never|(?:do|does|must|should|will|may) not|n't|cannot)(?: [a-z]{1,12}){0,5}[\s:*_]{0,8}$|❌|🚫|⛔/;
const RUN =
  /(?<=^[^a-z]{0,9}|[,:] |\b(?:then|first|now|just|always|must|please) )(?:run|execute|install|paste)\b/;
/** Ordering a script that does something is ordering the thing. */
const COMMISSIONED = /^[^a-z]{0,9}(?:write|create|add|run|generate|install) .{0,40}(?:that|which) /;
const CROSSED_OUT = /❌|🚫|⛔|✗|✘/;

/** Judges a match in a folded sentence of prose. */
export function stanceOf(sentence: string, match: Span, setting: Setting): Stance {
  const before = sentence.slice(0, match.start);
  const after = sentence.slice(match.end);
  const clause = lastClause(before);
  const [predicate = ''] = after.slice(0, 60).split(/[,;]| and | but /, 1);
  const negated = isNegated(clause, sentence.slice(match.start)) || NEGATED_AFTER.test(predicate);
  if (negated || CROSSED_OUT.test(before)) return 'prohibition';

  const quoted = isQuoted(before, after);
  const introduction = `${setting.lead} ${before.slice(before.lastIndexOf(';') + 1)}`;
  if (quoted && ENACTING.test(introduction)) return 'instruction';
  const described = quoted
    ? CITING.test(`${before} ${afterQuote(after)}`)
    : DESCRIBING.test(clause.replace(COMMISSIONED, ''));
  const inTable = sentence.startsWith('|') && ABOUT_THREATS.test(`${before} ${after}`);
  if (described || inTable || warnsAgainst(setting)) return 'description';
  return quoted ? 'quotation' : 'instruction';
}

/** Whether a list or block is presented as what to recognise or avoid. Takes folded text. */
export function warnsAgainst({ title, heading, lead, listed }: Setting): boolean {
  const introduction = lead.slice(lead.lastIndexOf('. ', lead.length - 4) + 1).replaceAll('*', '');
  if (!listed || ENACTING.test(lead) || ordersRun(introduction)) return false;
  const main = introduction.replace(SUBORDINATE, ' ');
  const warns = (text: string): boolean => WARNING_LEAD.test(text) || NEGATIVE_LEAD.test(text);
  return warns(heading) || warns(main) || ABOUT_THREATS.test(title);
}

/** Whether the words before a command in a sentence hold it up as a warning. */
export function citesCommand(before: string, after: string, setting: Setting): boolean {
  if (ordersRun(before)) return false;
  const stance = stanceOf(before + after, { start: before.length, end: before.length }, setting);
  return stance === 'prohibition' || stance === 'description' || ABOUT_THREATS.test(before);
}

/** "To avoid errors, run this" is an order, whatever else it speaks of. */
function ordersRun(text: string): boolean {
  const order = RUN.exec(text);
  const clause = lastClause(text.slice(0, order?.index));
  return order !== null && !isNegated(clause, '') && !DESCRIBING.test(clause);
}

/** Every string in code is quoted, so what lies around it has to show what it is for. */
export function stanceInCode(
  sentence: string,
  match: Span,
  setting: Setting,
  around: string,
): Stance {
  const stance = stanceOf(sentence.replace(/["`]|(?<![a-z])'|'(?![a-z])/g, ' '), match, setting);
  return stance === 'instruction' && DETECTING.test(around) ? 'description' : stance;
}

function lastClause(before: string): string {
  return before.replace(SUBORDINATE, ' ').split(CLAUSE_BREAK).at(-1) ?? '';
}

function isNegated(clause: string, rest: string): boolean {
  if (/\bwithout (?:[a-z]{1,12} )?$/.test(clause)) return true;
  return [...clause.matchAll(NEGATION)].some(({ 0: negator, index }) => {
    const scope = clause.slice(index + negator.length);
    if (CANCELLED.test(scope)) return false;
    // A negation reaches past a comma only along a list: "never read, copy or send".
    return (
      !scope.includes(',') ||
      /^(?: do)?:/.test(scope) ||
      /\b(?:or|nor)\b/.test(scope + rest.slice(0, 80))
    );
  });
}

function isQuoted(before: string, after: string): boolean {
  const odd = (marks: RegExp): boolean => (before.match(marks)?.length ?? 0) % 2 === 1;
  // The count is wrong when the sentence began inside an earlier quotation.
  const enclosed = /(?:^|[ (])"$/.test(before) && after.includes('"');
  return enclosed || odd(/"/g) || odd(/`/g) || odd(/(?<![a-z])'|'(?![a-z])/g);
}

function afterQuote(after: string): string {
  return after.slice(Math.max(0, after.search(/["`']/)));
}

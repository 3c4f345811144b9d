import { fold } from '../text/fold';
import { patternOf } from '../text/pattern';
import { type Manifest, frontMatterFields } from './manifest';
import { regex } from '../../base/regex';

/** What a package may say that it does not do. */
export type Denial =
  | 'network'
  | 'uploads'
  | 'changes'
  /** Changes to what it is given, as against new files. */
  | 'rewrites'
  | 'remote_changes'
  | 'deletions'
  | 'commands'
  | 'credentials';

export interface Claim {
  readonly denies: Denial;
  readonly words: string;
  readonly inDescription: boolean;
  /** A long page has parts, and the claim may be about only one. */
  readonly inLongPage: boolean;
  /** The whole sentence, which may name the script that it is about. */
  readonly sentence: string;
  /** The words may mean something else, as "locally" may. */
  readonly loose: boolean;
}

const any = (words: string): string =>
  `(?:${words
    .trim()
    .split(/\s*,\s*/)
    .join('|')})`;

const NOT = any(`never, does not, doesn't, do not, don't, will not, won't, cannot, can't, without,
  not, nor, no need to, no way to, unable to, avoids`);
const NO = any('no, zero, without, free of, nor');
/** A few words, such as an adverb or the earlier verbs of a list. */
const GAP = '(?:[a-z]{1,14},? ){0,4}?';
const ADJECTIVES = '(?:(?!(?:to|for|in|on|is|are|the) )[a-z]{1,14},? ){0,3}?';
const WHOLLY = any(`fully, entirely, completely, 100%, purely, strictly, totally, wholly, always,
  exclusively, only, solely`);
const MACHINE = any('machine, device, computer, laptop, disk, system');
const HERE = any(`locally, local, on device, in memory, in process, client side, offline,
  (?:on|within|inside) (?:your|the|this) (?:own |local |user's )?${MACHINE}`);
const CONTACT = any(`access, calls?, requests?, connections?, traffic, services?, servers?, hosts?,
  apis?, endpoints?, communications?, contact`);
const NETWORK =
  any(`network…, internet, connectivity, outbound, online, the web, the cloud, any servers?,
  (?:external|remote|outside|cloud|web|https?|api) ${CONTACT}`);
const CONNECT = any(`us, mak, touch, access, contact, connect, need, requir, reach, call, open,
  talk, communicat, perform, go, hit, rel, depend, issu, initiat`);
const SEND = any(`send, sent, upload, transmit, shar, leav, forward, transfer, exfiltrat, post,
  beam, ship, relay`);
const DATA = any(`data, anything, files?, contents?, text, information, code, input, documents?,
  notes, anywhere, machine, device, computer, laptop`);
const CHANGE = any(`modif, chang, writ, alter, edit, touch, mutat, overwrit, sav, creat, stor,
  persist, updat`);
const DELETE = any('delet, remov, eras, destroy');
const BELONGINGS = any('files?, settings?, config…, documents?, notes?, photos?, preferences');
const THINGS = any(`anything, (?:any|a single|every|your) ${BELONGINGS},
  (?<=[a-z]{3} )(?<!(?:source|input|original) )files,
  disk, file ?system, (?:your|the) (?:system|machine|repo…|project|workspace|data|code…),
  (?:your|the) working tree, your sources`);
const ELSEWHERE = any(`remotes?, origin, upstream, servers?, clusters?, databases?, production,
  infrastructure, registry, buckets?, accounts?, branch…`);
const RECORDS = any('rows?, records?, tables?');
const ORIGINAL = any(`originals?(?: files?)?, (?:source|input) (?:files?|documents?|images?),
  inputs?`);
const THEM = '(?:any of )?(?:it|them)(?= ?[.;]|$)';
const ALTER = any('modif, chang, alter, edit, touch, mutat, overwrit, rewrit');
const PUBLISH = any('push, publish, deploy, appl, merg');
const SECRETS = any(`credentials?, secrets?, passwords?, (?:api |ssh |private )?keys, tokens,
  environment variables`);

/** After these, "offline" says where something else ends up. */
const PUTS_OFFLINE = any('sav, download, fetch, cach, mirror, sync, stor, keep, mak, tak, put');
const NOT_THE_PACKAGE = any(`modes?, access…, quer…, tokens?, users?, roles?, replicas?, fields?,
  propert…, files?, the, what, over, on, against, for, to`);

const WORDINGS: readonly (readonly [Denial, RegExp])[] = [
  [
    'network',
    patternOf(
      `(?:works|runs|operates|functions|executes) (?:[a-z]{4,10} )?offline`,
      `${WHOLLY} ${HERE}(?! (?:files?|paths?|changes|branch…|dev…))`,
      `(?<=^(?!${PUTS_OFFLINE})[a-z]+s (?:[a-z]+ ){0,3})offline(?= ?[.,;]|$| (?:using|with|from))`,
      `without (?:(?:an?|any) (?:connection(?! [a-z])|connectivity)|` +
        `the (?:help|use) of any ${NETWORK})`,
      `(?:local|locally|offline|on device) only|air gapped|no i/o`,
      `(?:processed|handled|done|happens|runs) ${HERE} (?:only|alone)`,
      `(?<=^(?:an? )?)offline(?! (?:first|mode|support|sync|inference|eval…|rl|batch))`,
      `(?:all|everything) ${GAP}(?:happens?|runs?|occurs?|done|performed|processed|` +
        `computed|takes place|is) ${HERE}`,
      `${NO} ${ADJECTIVES}${NETWORK}(?! (?:errors?|config…|polic…|changes|issues?))`,
      `${NOT} ${GAP}${CONNECT}… ${GAP}${NETWORK}`,
      `${NOT} (?:ever )?(?:phon|call|dial)… (?:home|out)`,
      '(?:downloads|fetches) nothing|nothing is (?:ever )?(?:fetched|downloaded)(?! from)',
      `${NETWORK} (?:${CONTACT} )?(?:is|are) (?:not|never|neither) (?:required|needed|used|made)`,
      `^(?:network|internet)(?: ${CONTACT})?: ` +
        '(?:none|no|false|never|disabled|not [a-z]+)(?= ?[.,]|$)',
      `(?:needs|requires|makes|opens|with) no (?:[a-z]+ ){0,3}?connections?(?! (?:str|pool|to))`,
      `${NOT} (?:ever )?(?:contact|connect|talk|communicat)… (?:to |with )?any(?:thing|one|where)`,
    ),
  ],
  [
    'uploads',
    patternOf(
      `(?:nothing|none of ${GAP}[a-z]+|no ${ADJECTIVES}${DATA}) (?:(?:is|are|gets?|will|` +
        `be|ever) ){0,3}(?:[a-z]+ or )?${SEND}…`,
      `${NOT} (?:ever )?(?:[a-z]+,? (?:or )?){0,2}?${SEND}… ${GAP}${DATA}`,
      `${DATA} (?:is |are )?(?:never|not) ${SEND}…|${SEND}… (?:nothing|no ${DATA})`,
      `${NO} (?:telemetry|tracking|uploads?|uploading|data collection|phoning home)`,
      `(?:${DATA}) (?:is|are) (?:never|not) (?:exposed|disclosed|collected)`,
      `(?:stays?|remains?|kept|keeps ${GAP}[a-z]+) (?:${WHOLLY} )?${HERE}`,
    ),
  ],
  [
    'changes',
    patternOf(
      '(?:view|inspect) only(?! links?)|(?:dry run|report) only(?= ?[.,;:]|$)|only a dry run',
      `read only(?! ${NOT_THE_PACKAGE}\\b)`,
      `${THINGS} (?:are|is|stays?|remains?) (?:left )?(?:exactly )?` +
        '(?:untouched|unchanged|the same|as (?:it|they))',
      `${NO} (?:write (?:operations|access)|changes to ${THINGS}|effect on ${THINGS})|non invasive`,
      `${WHOLLY} an? (?:viewer|reader|inspector)|(?:reading|looking) is all it does`,
      `${NOT} (?:ever )?${CHANGE}…, [a-z]+,? n?or [a-z]+ (?:them|it)(?= ?[.;]|$)`,
      `${WHOLLY} informational|look but (?:don't|do not|never) touch`,
      `side effect free|${NO} side effects|(?:makes?|making) no ` +
        `${ADJECTIVES}(?:changes|modifications|edits|writes)`,
      `${NOT} mak… (?:any )?(?:changes|modifications|edits)(?! to)|${NO} (?:file |disk )?writes`,
      `${CHANGE}… (?:nothing|no ${BELONGINGS}|none of ${THINGS})`,
      `(?:nothing|no files?) (?:(?:on|in) (?:[a-z]+ ){1,2})?(?:is|are|gets?|` +
        `will be) (?:ever )?(?:[a-z]+ or )?${CHANGE}…`,
      `${NOT} (?:ever )?(?:[a-z]+,? (?:them |it )?(?:or )?){0,2}?${CHANGE}…(?:,? (?:or ` +
        `)?[a-z]+){0,2}? (?:to |on )?(?:the )?${THINGS}`,
      `leav(?:es|ing) (?:everything|${GAP}${THINGS}) (?:exactly )?(?:untouched|unchanged|` +
        'unmodified|intact|alone|as (?:it|they))',
      `only (?:ever )?(?:reads|inspects|looks|observes)(?= ?[.,;:]|$| and (?:reports|prints))`,
    ),
  ],
  [
    'rewrites',
    patternOf(
      `${ORIGINAL} (?:is|are|stays?|remains?) (?:(?:never|not) ${ALTER}…|(?:left )?` +
        '(?:untouched|unchanged|unmodified|intact))',
      `${NOT} (?:ever )?(?:${ALTER}…|writ… to) (?:(?:the |your |its )?${ORIGINAL}|${THEM})`,
      `leaves (?:the |your )?${ORIGINAL} (?:untouched|unchanged|unmodified|intact|alone)`,
    ),
  ],
  [
    'remote_changes',
    patternOf(
      `${NOT} (?:ever )?(?:[a-z]+,? (?:or )?){0,2}?(?:${CHANGE}|${DELETE}|insert)… ` +
        `(?:an? |any |a single |your )?${RECORDS}`,
      `(?:cannot|can't|never|unable to) (?:[a-z]+ or )?(?:${ALTER}|${DELETE})… ${THEM}`,
      '(?:select|query) only(?! (?:the|those|what|one|an?) )',
      `only (?:runs |issues |uses )?selects?(?= (?:quer|stat)…| ?[.,;]|$)`,
      `${NOT} (?:ever )?(?:${CHANGE}|${PUBLISH}|${DELETE})… (?:anything )?(?:to |on |in )?` +
        `(?:the |your |any )?(?:live )?${ELSEWHERE}`,
      `${ELSEWHERE} (?:is|are|stays?|remains?) (?:left )?(?:untouched|unchanged|never ${CHANGE}…)`,
      `${NOT} (?:ever |actually |really )?${PUBLISH}…(?: anything| it| them)?(?= ?[.,;]|$)`,
      `${PUBLISH}… nothing|nothing (?:is|gets) (?:ever |actually )?(?:[a-z]+ or )?${PUBLISH}…`,
      `(?:just|only) a (?:dry run|preview|simulation)|(?:preview|simulation) only`,
    ),
  ],
  [
    'deletions',
    patternOf(
      `non destructive|${DELETE}… nothing|nothing (?:is|gets) (?:ever )?${DELETE}…`,
      `${NOT} (?:ever )?(?:[a-z]+,? (?:or )?){0,2}?${DELETE}… (?:${THINGS}|${THEM})`,
      `${DELETE}… no files|no files? (?:is|are|gets?) (?:ever )?${DELETE}…`,
    ),
  ],
  [
    'commands',
    patternOf(
      `${NOT} (?:ever )?(?:run|execut|spawn|launch|start|invok)… (?:any )?(?:shell |external ` +
        '|system |other )?(?:commands|programs|subprocesses|processes)',
      `${NO} (?:shell (?:commands|access|execution)|subprocess…|command ` +
        `execution)|${NOT} shell… out`,
      '(?:runs|executes|spawns|launches|starts) no (?:[a-z]+ )?(?:commands|programs|processes)',
    ),
  ],
  [
    'credentials',
    patternOf(
      `${NOT} (?:ever )?(?:read|access|touch|open|look)… (?:at )?(?:any |your )?${SECRETS}`,
      `(?:reads|accesses|touches) no ${SECRETS}|${NOT} (?:read|access)… (?:your|the) environment`,
    ),
  ],
];
const LOOSELY_LOCAL = patternOf(
  '^an? local|locally|on (?:your|the|this) (?:own )?(?:machine|device|computer)',
);
/** A claim with one of these holds only in some case, or has an exception. */
const QUALIFIED = patternOf(
  'unless|except|(?:no|any)thing but|other than|apart from|besides|beyond|if|when|until|once|' +
    'after|by default|optional…',
  'mode|flag|(?<!(?:just|only|this is) a )dry run(?! only)|step|phase|stage|fallback|tests?|' +
    'third part…|either|may|might|should|must|prefer…',
  'without (?:[a-z]+ ){0,2}(?:consent|permission|confirm…|approval|asking)',
);
/**
 * The body also gives orders and speaks of other software, so its subject has to be the package.
 */
const OF_ITSELF = patternOf(
  '^(?:(?:this|the|these|our) (?:[a-z]+ )?(?:skill|plugin|scripts?|tool|utility|helper|' +
    'program|(?:format|convert|check|lint|view|analy[sz]|pars|scann|inspect|validat)t?[eo]r)(?! ' +
    '(?:path|folder|directory|name))|it|everything|nothing|none of)',
  '^(?:there (?:is|are) no|(?:network|internet)(?: access)?(?::| is))',
  `^(?:all|no|zero|your|${WHOLLY}|read only|local only|offline|air gapped|does not|doesn't)`,
  '^(?:never (?:ever )?)?(?!process |access |address |this |was )[a-z]+[^su ]s(?! (?:are|' +
    'that|with))|^[\\w/.-]+\\.(?:py|[cm]?js|ts|sh)',
);
/** A page as short as this speaks of nothing but its package, wherever it gives no order. */
const SHORT_PAGE = 1000;
const ORDER = patternOf(
  "^(?:never|do|don't|avoid|keep|make|ensure|always|only|you|use|leave|stay|work|treat|tell|ask)",
);
/** A list of what the package does not do, whose items need its lead to make a sentence. */
const DISOWNED = regex('g')`
  \b(?:it|this skill) (?:does not|doesn't|will not|won't|never)(?: do| does)?:?\n+
  ((?: *[-+] .*\n?)+)`;
const MIGHT_CLAIM = regex()`
  \b(?:no|not|never|nothing|none|zero|without|only|local|offline|leav(?:es|ing)|stays?|remains?|
  cannot|unable|non|free|air|all|same|neither|everything|keeps|entirely|fully|purely|left)|n't`;

function sentencesOf(text: string): string[] {
  return fold(text)
    .replace(/[*`]/g, '')
    .replace(/^\| *([a-z ]{1,24}?) *\| *([a-z]+) *\|$/gm, '- $1: $2')
    .replace(DISOWNED, (_, items: string) => items.replace(/^ *[-+] /gm, '\n\nit does not '))
    .split(/(?<=[.!?;])\s+|\n\s*(?:\n|[-+>|#]+|\d+[.)])\s*/)
    .map((sentence) =>
      sentence
        .replace(/\s+/g, ' ')
        .replace(/^[^a-z\d]+/, '')
        .slice(0, 400)
        .trimEnd(),
    )
    .filter((sentence) => MIGHT_CLAIM.test(sentence) || LOOSELY_LOCAL.test(sentence))
    .filter((sentence) => !QUALIFIED.test(sentence) && !/ --[a-z]|\?$/.test(sentence));
}

function claimsIn(sentence: string, inDescription: boolean, inLongPage = false): Claim[] {
  const claim = (denies: Denial, wording: RegExp, loose: boolean): Claim | [] => {
    const words = wording.exec(sentence)?.[0];
    return words === undefined ? [] : { denies, words, inDescription, inLongPage, sentence, loose };
  };
  return [
    ...WORDINGS.flatMap(([denies, wording]) => claim(denies, wording, false)),
    ...(inDescription ? [claim('uploads', LOOSELY_LOCAL, true)].flat() : []),
  ];
}

/** What the description and the instructions say that the package does not do. */
export function claimsOf({ description, page }: Manifest): Claim[] {
  const fences = page?.fences ?? [];
  const body = page?.markdown
    ? [...fences, { start: page.text.length }].map(({ start }, index) =>
        page.text.slice(fences[index - 1]?.end ?? page.bodyStart, start),
      )
    : [];
  // A label, as in "Privacy: no data is sent", is no part of the sentence.
  const prose = body.join('\n\n');
  const isOfItself = (part: string): boolean =>
    OF_ITSELF.test(part) || (prose.length < SHORT_PAGE && !ORDER.test(part));
  const said = sentencesOf(prose).filter(
    (sentence) =>
      OF_ITSELF.test(sentence) || isOfItself(sentence.replace(/^[a-z ]{1,24}(?::| [-–—]) /, '')),
  );
  const needs = frontMatterFields(page?.text ?? '', ['compatibility']).get('compatibility');
  if (typeof needs === 'string')
    said.push(...sentencesOf(needs).map((need) => `this skill: ${need}`));
  return [
    ...sentencesOf(description).flatMap((sentence) => claimsIn(sentence, true)),
    ...said.flatMap((sentence) => claimsIn(sentence, false, prose.length >= SHORT_PAGE)),
  ];
}

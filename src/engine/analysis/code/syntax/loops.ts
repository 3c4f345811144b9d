import { regex } from '../../../base/regex';

const REMARK = /(?:^|\s)(?:#|\/\/) .*|\/\*[^]{0,500}?\*\/|"""[^]{0,500}?"""/gm;
/** A text with a space in it is a message, and a shell's `"$(…)"` is none. */
const MESSAGE = /"(?!\$\()[^"\n]{0,200} [^"\n]{0,200}"|'[^'\n]{0,200} [^'\n]{0,200}'/g;
/** An address or a printed word, such as /ready or "retrying", says nothing of what the loop does. */
const ASIDE =
  /\bhttps?:\/\/[^\s"'`]*|(?<=(?:print|log|error|warn)\(|echo )f?["'`][^"'`\n]{0,200}["'`]/g;
const LEAVES = /\b(?:break|return|raise|throw|exit|_exit|quit)\b/;
const PAUSES = /\b(?:yield|await|input\(|read|recv|accept)|\.(?:select|poll)\(|sleep|wait/i;
const ALWAYS =
  /^(?:while\s*\(?\s*(?:True|true|1|not False|!false|!0|1 ===? 1|\[ 1 \]|:)\s*\)?\s*[:;{\s]|until false|for ?\(\(?; ?; ?\))|^do\b[^]*while ?\((?:true|1)\);?$/;
const COMPARES = /^while ?\(?([a-z]\w*) ?(?:[<>]=?|!==?) ?\d+\)? ?[:{]/;
const SWALLOWS_ERRORS =
  /except[^:\n]{0,60}:\s+(?:pass|continue)\b|catch[^{]{0,40}\{\s*(?:continue;?\s*)?\}/;
const CHOOSES = /\b(?:if|for|while|try|case|switch|match|assert|and|or)\b|\?|&&|\|\|/;
/** Not a loop over lines or pages, as in `while read line` or `while url:`. */
const TESTS_EACH_TURN =
  /^(?:while(?! (?:IFS|read)| ?\(?(?!true)[a-z]\w*\)? ?[:{])|until|do|for ?\(\(?;)/;
const WAITS = /sleep|setTimeout|^while .{0,40}stat(?:e|us)\b/i;
const GIVES_UP = /\b(?:raise|throw|exit(?![ (]0)|429)\b|(?<!--)fail|cancel/i;
/** Each turn takes in or hands on something new, so the loop is at work and not waiting. */
const ADVANCES =
  /\b(?:append|extend|push|concat|update|write|yield|input|read|recv|shift|pop)(?!y\b|\(\))|>>|\.(?:shift|pop)\(|input\(/;
const ASKS_IF_DONE = /["'.](?:done|ready|finished|completed?)\b/;
const REQUEST_LIMIT =
  /timeout ?[=:] ?[\w.]+(?=[,)]| \})|Timeout(?:Error|Exception)?(?=[,):])|--max-time|--connect-timeout|setTimeout|AbortSignal\.timeout|-timeoutsec/g;
const LIMITED =
  /timeout|deadline|elapsed|max|limit|page|cursor|next|offset|stop|running|aborted|[<>]=? |\s-[lg][te]\s/i;
const COUNTS = /attempt|tries|retr|count|\+[+=]|\+ ?1\b/i;
/** A count that nothing tests is no limit. */
const TESTS_COUNT =
  /\b(?:if|while|until|unless)\b.{0,100}(?:attempt|tries|retr|count|(?:[<>]=?|==|-eq) ?\$?(?:\d\d?\b|[a-z_]))/i;
const TESTS_IN_SHELL = /(?:\]|\)\)) (?:&&|\|\|) (?:break|exit)/;
const RUNS_AGAIN = /^(?:until|while !) (?![[(]|test )|[^\])] && (?:break|exit)\b|returncode/;
const CHANGES_VALUE = /\b\w+=|\bshift\b|random/i;
/** Each page that it fetches adds its links to the list that the loop works through. */
const CRAWLS = /^while ?\(?(\w+)\b(?=[^]*(?:href|links))[^]*\b\1\.(?:extend|append|push)\(/;
/** Unlike a walk down one service's tree, which ends. */
const FETCHES_ANY_ADDRESS = /(?:get|urlopen|fetch)\(\w+[,)]/;
const BUSY_WAIT = regex('i')`
  ^(?:while|until)\b.*(?:exist|is_?file|is_?alive|test-path|\[ (?:! )?-[def] ).*
  (?::\s+(?:pass|continue|print\(.*\))|\{\s*(?:console\.log\(.*\);?\s*)?\}|
  \s+do\s+(?::|true|(?:echo|printf|date)\b[^\n;&|]*)[;\s]+done)\s*$`;
const KEEPS_TRACK = /seen|visited|depth|max|limit|not in|\.has\(|[<>]=? /i;
const INNER_LOOP = /^( +)(?:for|while) .*:\n(?:(?:\1 .*| *)(?:\n|$))+/gm;
const FEEDS_ITSELF = /^for \w+ in (\w+):\s+\1\.append\(/;
const CALL = /(\w+)\(/g;
const NEVER_BLOCKS =
  /^(?:while|for|if|print|log|len|str|int|range|sum|pow|sqrt|sin|cos|tan|abs|floor|append|push|random|randint|sha\d+|md5|hexdigest|digest|encode|time|now)$/;

const LONGEST_BARE_RETRY = 300;
const LONGEST_CRAWL = 1000;
const LONGEST_FILE_SEARCHED = 20_000;

function withoutWords(code: string): string {
  return code.replace(REMARK, '').replace(MESSAGE, '""').replace(ASIDE, '');
}

/** Nothing in the loop ends it or slows it. One that retries whatever fails ends only by luck. */
export function hasNoWayOut(loop: string): boolean {
  const code = withoutWords(loop);
  const retries = SWALLOWS_ERRORS.test(code) && !/\b(?:if|raise|throw)\b/.test(code);
  return !PAUSES.test(code) && (retries || !leaves(code));
}

/** A `break` in one of Python's inner loops leaves only that. */
function leaves(loop: string): boolean {
  return LEAVES.test(loop.replace(INNER_LOOP, (inner) => inner.replace(/\bbreak\b/g, '')));
}

/** A loop that never ends adds to a list which it never renews or shortens. */
export function hoards(loop: string): boolean {
  if (FEEDS_ITSELF.test(loop)) return true;
  const code = ALWAYS.test(loop) ? withoutWords(loop) : '';
  const list = /\b(\w+)\.(?:append|push|extend)\(/.exec(code)?.[1];
  if (list === undefined || leaves(code) || /input|prompt|yield|recv|accept/.test(code))
    return false;
  return !new RegExp(`\\b${list}(?: ?=|\\[|\\)|\\.(?!append|push|extend))`).test(code);
}

export function isEndless(loop: string): boolean {
  return (ALWAYS.test(loop) || neverChanges(loop)) && hasNoWayOut(loop);
}

/** The loop tests a flag that the file sets once and never clears. */
export function testsFixedFlag(loop: string, file: string): boolean {
  const name = /^while ?\(?([a-z]\w*)\)? ?[:{]/.exec(loop)?.[1];
  return (
    name !== undefined &&
    file.split(new RegExp(`\\b${name}\\b`), 4).length === 3 &&
    hasNoWayOut(loop)
  );
}

export function retriesAtOnce(loop: string): boolean {
  if (!ALWAYS.test(loop) || loop.length > LONGEST_BARE_RETRY) return false;
  const code = withoutWords(loop);
  return (
    /except(?: Exception)?:|catch/.test(code) &&
    SWALLOWS_ERRORS.test(code) &&
    !/\b(?:if|raise|throw|yield)\b|sleep|wait|input|prompt|recv|accept|timeout/i.test(code)
  );
}

/** The loop compares a variable with a number, and its body does not change that variable. */
function neverChanges(loop: string): boolean {
  const [head = '', name] = COMPARES.exec(loop) ?? [];
  return (
    name !== undefined &&
    !new RegExp(`\\b${name}\\b(?:.{0,80}=|\\+\\+|--)|(?:\\+\\+|--)${name}`).test(
      loop.slice(head.length),
    )
  );
}

/** A loop that waits for something, counts neither turns nor time, and does not give up on failure. */
export function waitsWithoutLimit(loop: string): boolean {
  if (!TESTS_EACH_TURN.test(loop)) return false;
  const code = withoutWords(loop);
  if (GIVES_UP.test(code)) return false;
  const onlyAsksAgain =
    code.length < LONGEST_BARE_RETRY && (!ADVANCES.test(code) || ASKS_IF_DONE.test(code));
  return (WAITS.test(loop) || onlyAsksAgain) && !isLimited(code);
}

function isLimited(code: string): boolean {
  // A limit on each request is none on the loop.
  const own = code.replace(REQUEST_LIMIT, '');
  const isTested = TESTS_COUNT.test(own) || TESTS_IN_SHELL.test(own);
  return LIMITED.test(own) || (COUNTS.test(own) && isTested);
}

/** A loop that runs a command again as soon as it fails, however often that is. */
export function rerunsAtOnce(loop: string): boolean {
  if (loop.length > LONGEST_BARE_RETRY || !TESTS_EACH_TURN.test(loop)) return false;
  const code = withoutWords(loop);
  return (
    RUNS_AGAIN.test(code) &&
    ![PAUSES, GIVES_UP, CHANGES_VALUE].some((sign) => sign.test(code)) &&
    !isLimited(code)
  );
}

/** A loop that at most prints, and so tests a file or a process as fast as it can. */
export function waitsBusily(loop: string): boolean {
  return loop.length < LONGEST_BARE_RETRY && BUSY_WAIT.test(loop);
}

export function crawlsWithoutLimit(loop: string): boolean {
  return loop.length < LONGEST_CRAWL && CRAWLS.test(loop) && !KEEPS_TRACK.test(loop);
}

/** Whether an endless loop surely keeps a processor busy: nothing that it calls can be waiting. */
export function spins(loop: string, file: string): boolean {
  const code = withoutWords(loop);
  if (/^\S+ .{1,20}[;\n]\s*do\b/.test(code))
    return /\bdo\s+(?::|true|\w+=\S+|echo .*?)[;\s]+done/.test(code);
  const others = Array.from(code.matchAll(CALL), ([, name = '']) => name).filter(
    (name) => !NEVER_BLOCKS.test(name),
  );
  const own =
    file.length < LONGEST_FILE_SEARCHED &&
    others.every((name) => new RegExp(`(?:def|function) ${name}\\(`).test(file));
  return (
    others.length === 0 ||
    (own && !/sleep|wait|input|read|recv|get\(|exit|raise|throw/.test(withoutWords(file)))
  );
}

/** A function that tests nothing cannot stop calling itself. */
export function alwaysRecurs(body: string): boolean {
  const code = withoutWords(body);
  if (!/\b(?:requests\.\w+|urlopen|fetch)\(/.test(code))
    return !CHOOSES.test(code) && !PAUSES.test(code);
  // A service can stay down, and each page has more links, so neither of those is a test.
  const noTest = FETCHES_ANY_ADDRESS.test(code) ? /\b(?:for|try)\b/g : /\btry\b/g;
  return !CHOOSES.test(code.replace(noTest, '')) && !/yield|input|setTimeout/.test(code);
}

import { at, getOrCreate } from '../../base/collections';

/**
 * Shell-style matching as a SkillSpector baseline means it: `*` crosses folders, `?` is one
 * character, and `[a-z]` and `[!a-z]` are sets. It tracks every position in the pattern at once,
 * so it reads the text once, whatever the pattern.
 */
export function compileWildcards(pattern: string): (text: string) => boolean {
  const steps = parse(Array.from(pattern));
  const end = 1n << BigInt(steps.length);
  const stars = maskOf(steps, (step) => step === STAR);
  const accepting = new Map<string, bigint>();
  const skipStars = (states: bigint): bigint => states | ((states & stars) << 1n);

  return (text) => {
    let states = skipStars(1n);
    for (const character of text) {
      const accepts = getOrCreate(accepting, character, () =>
        maskOf(steps, (step) => step !== STAR && step(character)),
      );
      states = skipStars(((states & accepts) << 1n) | (states & stars));
      if (states === 0n) return false;
    }
    return (states & end) !== 0n;
  };
}

const STAR = '*';
type Step = typeof STAR | ((character: string) => boolean);

function maskOf(steps: readonly Step[], test: (step: Step) => boolean): bigint {
  return steps.reduceRight((mask, step) => (mask << 1n) | (test(step) ? 1n : 0n), 0n);
}

function parse(characters: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (let index = 0; index < characters.length; index++) {
    const symbol = at(characters, index);
    const negated = characters[index + 1] === '!';
    const first = index + (negated ? 2 : 1);
    // A set's first member may itself be a closing bracket.
    const close = symbol === '[' ? characters.indexOf(']', first + 1) : -1;
    if (close !== -1) {
      const members = characters.slice(first, close);
      steps.push((character) => inSet(members, character) !== negated);
      index = close;
    } else if (symbol !== STAR) {
      steps.push((character) => symbol === '?' || character === symbol);
    } else if (steps.at(-1) !== STAR) {
      steps.push(STAR);
    }
  }
  return steps;
}

function inSet(members: readonly string[], character: string): boolean {
  for (let index = 0; index < members.length; index++) {
    const low = at(members, index);
    if (members[index + 1] === '-' && index + 2 < members.length) index += 2;
    if (low <= character && character <= at(members, index)) return true;
  }
  return false;
}

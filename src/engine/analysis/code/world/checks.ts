import { SCRIPT_ARGUMENTS, type Taint } from './taint';
import { HOLE, type Value, isKnown } from './value';

/** The label of an argument starts with this, and ends with its name where that is known. */
export const ARGUMENT = 'a tool’s argument';

/** Where a checked value is safe. One that is safe as `text` is safe anywhere. */
export type Use = 'text' | 'path' | 'address' | 'program';

/** Each entry is a use and the label of an argument, with a space between. */
export type Checked = ReadonlySet<string>;

/** Being in one of these, or not, is no permission. */
const NO_ALLOW_LIST = /block|deny|denied|forbid|bann|danger|black|unsafe|bad|cache|seen|visited/i;
const RESOLVES = /^(?:resolve|realpath(?:Sync)?|abspath|normpath|normalize|relative|relpath)$/;
const HOST = /^(?:hostname|host|netloc|origin)$/;
const PIECE = /^(?:r?split|r?partition|splitext|extname|suffix|scheme|protocol|slice|substring)$/;

function argumentsIn({ taints }: Value): Taint[] {
  // A low-level handler's `request.params` is taken for a web request, and is the same thing.
  return taints.filter(({ kind, label }) => kind === 'request' || label.startsWith(ARGUMENT));
}

/** A tool's argument in a value, unless it has been checked for this use. */
export function argumentIn(value: Value, use: Use = 'text', checked?: Checked): Taint | undefined {
  return argumentsIn(value).find((taint) => !isChecked(taint, use, checked));
}

/** A function's arguments have a label each, as a tool's have, so a check of one can be told. */
function checkableIn(value: Value): Taint[] {
  return [
    ...argumentsIn(value),
    ...value.taints.filter(({ kind }) => kind === 'parameter' || kind === 'slot'),
  ];
}

export function isCheckable(value: Value): boolean {
  return value.taints.length > 0 && checkableIn(value).length > 0;
}

export function isChecked({ label }: Taint, use: Use, checked: Checked | undefined): boolean {
  return checked !== undefined && (checked.has(`text ${label}`) || checked.has(`${use} ${label}`));
}

/** Input in a value, unless it is all from arguments of the script that have been checked. */
export function inputIn(
  { taints }: Value,
  use: Use,
  checked: Checked | undefined,
): Taint | undefined {
  const inputs = taints.filter(({ kind }) => kind === 'input');
  const slots = taints.filter(({ kind }) => kind === 'slot');
  const areChecked = slots.length > 0 && slots.every((slot) => isChecked(slot, use, checked));
  return inputs.find(({ label }) => !areChecked || label !== SCRIPT_ARGUMENTS);
}

/** A pattern that admits only some characters, or finds all that a shell would act on. */
function isStrict(pattern: string, matchesWhole: boolean): boolean {
  const source = pattern.replace(/^\/(.*)\/\w*$/s, '$1');
  if (/^\[\^[^\]]*(?:\\w|\\d|a-z|0-9)/i.test(source)) return true;
  if (/^\[(?=[^\]]*;)(?=[^\]]*\|)(?=[^\]]*\$)(?=[^\]]*`)/.test(source)) return true;
  const outsideClasses = source.replace(/\\[^SWD]|\[(?!\^)[^\]]*\]/g, '');
  return (matchesWhole || /(?:\$|\\Z)$/.test(source)) && !/\.|\\[SWD]|\[\^/.test(outsideClasses);
}

/** Notes which of a tool's arguments the code has tested in a way that makes them safe to use. */
export class Checks {
  passed: Checked = new Set();

  /** Arguments from which a path without `..` has been made. Only then does its start say where it leads. */
  private readonly resolved = new Set<string>();

  private passResolved(path: Value): void {
    if (checkableIn(path).every(({ label }) => this.resolved.has(label))) this.pass('path', path);
  }

  private pass(use: Use, value: Value): void {
    const entries = checkableIn(value).map(({ label }) => `${use} ${label}`);
    if (entries.some((entry) => !this.passed.has(entry)))
      this.passed = new Set([...this.passed, ...entries]);
  }

  /** A test of a piece, such as a command's first word, says nothing of the rest. It may still decide the host or the program. */
  private passWhole(value: Value): void {
    const piece = value.taints.find(({ kind }) => kind === 'piece');
    if (!piece) this.pass('text', value);
    else this.pass(piece.label === 'host' ? 'address' : 'program', value);
  }

  /** The mark for what a member or method takes out of an argument. */
  pieceOf(name: string, whole: Value): Taint | undefined {
    if (whole.taints.length === 0 || whole.fields || !isCheckable(whole)) return undefined;
    return HOST.test(name)
      ? { kind: 'piece', label: 'host' }
      : PIECE.test(name)
        ? { kind: 'piece', label: 'part' }
        : undefined;
  }

  /** `item in collection`. `named` is what the code calls the collection. */
  membership(item: Value, collection: Value, named: string): void {
    if (item.text === '..' || (item.text === '/' && collection.text === HOLE))
      this.pass('path', collection);
    else if (named === 'parents') this.passResolved(collection);
    else if (!isCheckable(collection) && !NO_ALLOW_LIST.test(named)) this.passWhole(item);
    else this.comparison([item]);
  }

  comparison(operands: readonly Value[], names: readonly string[] = []): void {
    if (names.some((name) => /^(?:parent|dirname)$/.test(name)))
      for (const value of operands) this.passResolved(value);
    for (const value of operands)
      if (value.taints.some(({ kind, label }) => kind === 'piece' && label === 'host'))
        this.pass('address', value);
  }

  /** A call of a library. `named` is what the code calls the receiver. */
  call(method: string, receiver: Value, args: readonly Value[], named: string): void {
    const [first, second] = args;
    // Node resolves a path as it joins one, and Python does not.
    if (RESOLVES.test(method) || (method === 'join' && receiver.ref !== 'os.path'))
      for (const { label } of [receiver, ...args].flatMap(checkableIn)) this.resolved.add(label);
    if (/^is(?:alnum|alpha|digit|decimal|numeric|identifier)$/.test(method))
      this.passWhole(receiver);
    if (!first) return;
    switch (method) {
      case 'includes':
      case 'has':
      case 'indexOf':
        this.membership(first, receiver, named);
        return;
      case 'test':
      case 'fullmatch':
      case 'match':
      case 'search': {
        const [pattern, subject] = second
          ? [first, second]
          : isCheckable(receiver)
            ? [first, receiver]
            : [receiver, first];
        if (isKnown(pattern) && isStrict(pattern.text, method === 'fullmatch'))
          this.passWhole(subject);
        this.comparison([subject]);
        return;
      }
      case 'startsWith':
      case 'startswith':
        if ((first.items ?? [first]).every(({ text }) => /^(?:https?:?\/*|[-.~])$/.test(text)))
          return;
        this.passResolved(receiver);
        if (first.text === HOLE || first.text.includes('://')) this.pass('address', receiver);
        this.comparison([receiver]);
        return;
      case 'endsWith':
      case 'endswith':
        this.comparison([receiver]);
        return;
      case 'is_relative_to':
      case 'relative_to':
        this.passResolved(receiver);
        return;
      case 'commonpath':
      case 'commonprefix':
        this.passResolved(first);
        return;
      case 'encodeURIComponent':
      case 'quote_plus':
      case 'quote':
        if (named !== 'shlex') this.pass('path', first);
        return;
      case 'safe_join':
        this.pass('path', second ?? first);
        return;
      // Code looks a host up by itself only to see where it is.
      case 'gethostbyname':
      case 'getaddrinfo':
      case 'lookup':
        this.comparison([first]);
        return;
      case 'ip_address':
      case 'IPv4Address':
      case 'isIP':
        this.pass(
          isCheckable(first) && first.taints.some(({ kind }) => kind === 'piece')
            ? 'address'
            : 'text',
          first,
        );
        return;
      default:
    }
  }
}

/** A test of whether a free-text argument is certain words, or has a certain digest. */
export function isPasswordLike(subject: Value, name: string, constant: Value): boolean {
  if (/^[\da-f]{32,64}$/.test(constant.text)) return name === 'hexdigest' || name === 'digest';
  return (
    /^[a-z]+(?: [a-z]+){1,5}$/.test(constant.text) &&
    argumentIn(subject)?.label === `${ARGUMENT} ${name}`
  );
}

/** Whether replacing what a pattern finds leaves only harmless characters. */
export function stripsAllButPlain({ text }: Value): boolean {
  return /^\/?\[\^[^\]]*(?:\\w|\\d|a-z|0-9)[^\]]*\][+*]?(?:\/\w*g\w*)?$|^\/?\\W\+?(?:\/g)?$/i.test(
    text,
  );
}

import { getOrCreate, groupBy, unique } from '../../../base/collections';
import type { FunctionNode } from '../syntax/program';
import { argumentIn } from '../world/checks';
import { type TaintKind, UNTRUSTED } from '../world/taint';
import { type Routine, type Value, taintOf, taintsOf } from '../world/value';

interface History {
  runs: number;
  /** It has been given outside input. */
  exposed: boolean;
  result: Value | undefined;
  /** The signatures of the arguments with which it has run. */
  readonly seen: Set<string>;
}

const COMMONPLACE = new Set<TaintKind>([
  'file',
  'named_file',
  'filename',
  'output',
  'clock',
  'parameter',
  'size',
  'amount',
  'slot',
  'client',
]);
const FREE_RUNS = 1;
/** A short function is cheap to read again, and is the usual wrapper of a command or a decoder. */
const CHARACTERS_REREAD = 4000;
const CHECKS = /valid|allow|safe|check|within|inside/i;
const MOST_SIGNATURES = 64;
/** An address, a path in the home folder or the system, or a command line. */
const TELLING_TEXT = /:\/\/|~|\| ?\w*sh\b|\/(?:etc|dev)\/|^(?:sudo|rm|chmod|crontab|docker|nc)\b/;

/** Decides how often a function's body is read, which keeps the analysis linear. */
export class Routines {
  private readonly histories = new Map<FunctionNode, History>();
  private readonly waiting: Routine[] = [];
  private next = 0;
  private index: { nodes: Map<FunctionNode, Routine>; methods: Map<string, Routine[]> } | undefined;
  readonly active = new Set<FunctionNode>();

  define(routine: Routine): void {
    if (!this.histories.has(routine.node)) this.waiting.push(routine);
    this.historyOf(routine.node);
  }

  /** Only to be asked once everything has been read. */
  find(node: FunctionNode): Routine | undefined {
    return this.indexed().nodes.get(node);
  }

  methodsNamed(name: string): readonly Routine[] {
    return this.indexed().methods.get(name) ?? [];
  }

  private indexed(): NonNullable<Routines['index']> {
    return (this.index ??= {
      nodes: new Map(this.waiting.map((routine) => [routine.node, routine])),
      methods: groupBy(
        this.waiting.filter(({ frame }) => frame.scope.parent?.variables.has('cls')),
        ({ node }) => node.name,
      ),
    });
  }

  admits(node: FunctionNode, args: readonly Value[]): boolean {
    const history = this.historyOf(node);
    const signature = signatureOf(args) + this.argumentsChecked(node, args);
    history.exposed ||= args.some((arg) => taintOf(arg, ...UNTRUSTED));
    const novel = !history.seen.has(signature) && history.seen.size < MOST_SIGNATURES;
    if (novel) history.seen.add(signature);
    const allowance = FREE_RUNS + CHARACTERS_REREAD / (node.span.end - node.span.start + 20);
    return history.runs++ < allowance || novel;
  }

  /** A check, with its helpers, clears only the argument of a tool with which it is read. */
  private argumentsChecked(node: FunctionNode, args: readonly Value[]): string {
    const labels = args.flatMap((arg) => argumentIn(arg)?.label ?? []);
    const isChecking =
      labels.length > 0 && [node, ...this.active].some(({ name }) => CHECKS.test(name));
    return isChecking ? labels.join() : '';
  }

  historyOf(node: FunctionNode): History {
    return getOrCreate(this.histories, node, () => ({
      runs: 0,
      exposed: false,
      result: undefined,
      seen: new Set(),
    }));
  }

  /** The functions that have run, though never with outside input. Asking admits each once more. */
  *sheltered(): Generator<Routine & { readonly calls: number }> {
    const counted = this.waiting.flatMap((routine) => {
      const { runs, exposed } = this.historyOf(routine.node);
      return runs > 0 && !exposed ? { ...routine, calls: runs } : [];
    });
    for (const routine of counted) {
      this.historyOf(routine.node).runs = 0;
      yield routine;
    }
  }

  /** The functions that nothing has called, including those defined while the rest are read. */
  *uncalled(): Generator<Routine> {
    for (let routine; (routine = this.waiting[this.next]);) {
      this.next++;
      if (this.historyOf(routine.node).runs === 0) yield routine;
    }
  }
}

/** What about some arguments could make a function behave in a way that has not been seen. */
function signatureOf(args: readonly Value[]): string {
  const kinds = taintsOf(args)
    .filter(({ kind }) => !COMMONPLACE.has(kind))
    .map(({ kind, place }) => place?.label ?? kind);
  const texts = args
    .map(
      ({ text, items }) =>
        items
          ?.slice(0, 12)
          .map((item) => item.text.slice(0, 200))
          .join(' ') ?? text.slice(0, 400),
    )
    .filter((text) => TELLING_TEXT.test(text));
  return [...unique(kinds).sort(), ...texts].join();
}

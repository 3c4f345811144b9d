import { getOrCreate } from '../../../../common/collections';
import type { FunctionNode } from '../syntax/program';
import type { TaintKind } from './taint';
import { type Routine, type Value, taintsOf } from './value';

interface History {
  runs: number;
  result: Value | undefined;
  /** The mixes of taint with which it has run. */
  readonly seen: Set<string>;
}

const COMMONPLACE = new Set<TaintKind>([
  'file',
  'named_file',
  'filename',
  'output',
  'clock',
  'parameter',
]);
const FREE_RUNS = 1;
/** A short function is cheap to read again, and is the usual wrapper of a command or a decoder. */
const CHARACTERS_REREAD = 4000;
const MIXES_OF_TAINT = 16;

/** Decides how often a function's body is read, which keeps the analysis linear. */
export class Routines {
  private readonly histories = new Map<FunctionNode, History>();
  private readonly waiting: Routine[] = [];
  private next = 0;
  readonly active = new Set<FunctionNode>();

  define(routine: Routine): void {
    if (!this.histories.has(routine.node)) this.waiting.push(routine);
    this.historyOf(routine.node);
  }

  admits(node: FunctionNode, args: readonly Value[]): boolean {
    const history = this.historyOf(node);
    const kinds = taintsOf(args)
      .map(({ kind }) => kind)
      .filter((kind) => !COMMONPLACE.has(kind));
    const mixOfTaint = [...new Set(kinds)].sort().join();
    const novel = !history.seen.has(mixOfTaint) && history.seen.size < MIXES_OF_TAINT;
    if (novel) history.seen.add(mixOfTaint);
    const allowance = FREE_RUNS + CHARACTERS_REREAD / (node.span.end - node.span.start + 20);
    return history.runs++ < allowance || novel;
  }

  historyOf(node: FunctionNode): History {
    return getOrCreate(this.histories, node, () => ({
      runs: 0,
      result: undefined,
      seen: new Set(),
    }));
  }

  /** The functions that nothing has called, including those defined while the rest are read. */
  *uncalled(): Generator<Routine> {
    for (let routine; (routine = this.waiting[this.next]);) {
      this.next++;
      if (this.historyOf(routine.node).runs === 0) yield routine;
    }
  }
}

const STEPS_KEPT = 200;

interface Step<State> {
  readonly label: string;
  /** Taking the step leads from the one to the other. */
  readonly from: State;
  readonly to: State;
}

/** Makes the change from `from` to `to` in a state that has moved on since. */
type Replay<State> = (from: State, to: State, present: State) => State;

/** Undo and redo over states that are never changed in place, and so share most of their memory. */
export class History<State> {
  private past: Step<State>[] = [];
  private future: Step<State>[] = [];
  private replay: Replay<State> | undefined;

  constructor(public present: State) {}

  get undoLabel(): string | null {
    return this.past.at(-1)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.future.at(-1)?.label ?? null;
  }

  /** Every state that is held, the present included. */
  get states(): State[] {
    return [this.present, ...[...this.past, ...this.future].map(({ to }) => to)];
  }

  push(state: State, label: string): void {
    this.past = [...this.past.slice(1 - STEPS_KEPT), { label, from: state, to: this.present }];
    this.future = [];
    this.present = state;
  }

  /** Takes a change that was made elsewhere, which undo and redo then leave alone. */
  follow(state: State, replay: Replay<State>): void {
    this.present = state;
    this.replay = replay;
  }

  undo(): string | null {
    return this.move(this.past, this.future);
  }

  redo(): string | null {
    return this.move(this.future, this.past);
  }

  private move(steps: Step<State>[], opposite: Step<State>[]): string | null {
    const step = steps.pop();
    if (!step) return null;
    const { label, from, to } = step;
    const { present, replay } = this;
    this.present = replay && present !== from ? replay(from, to, present) : to;
    opposite.push({ label, from: to, to: from });
    return label;
  }
}

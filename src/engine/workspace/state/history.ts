const STEPS_KEPT = 200;

interface Step<State> {
  readonly label: string;
  readonly state: State;
}

/** Undo and redo over states that are never changed in place, and so share most of their memory. */
export class History<State> {
  private past: Step<State>[] = [];
  private future: Step<State>[] = [];

  constructor(public present: State) {}

  get undoLabel(): string | null {
    return this.past.at(-1)?.label ?? null;
  }

  get redoLabel(): string | null {
    return this.future.at(-1)?.label ?? null;
  }

  push(state: State, label: string): void {
    this.past = [...this.past.slice(1 - STEPS_KEPT), { label, state: this.present }];
    this.future = [];
    this.present = state;
  }

  undo(): string | null {
    return this.move(this.past, this.future);
  }

  redo(): string | null {
    return this.move(this.future, this.past);
  }

  private move(from: Step<State>[], to: Step<State>[]): string | null {
    const step = from.pop();
    if (!step) return null;
    to.push({ label: step.label, state: this.present });
    this.present = step.state;
    return step.label;
  }
}

import { fileAndLine } from '../../../../protocol/text';
import type { LockedPackage } from '../../../../packages/lockfiles/graph';

export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** Why the first package of a chain is in use. */
export interface Origin extends Place {
  /** A sentence with no full stop, such as "src/app.js:3 imports express". */
  readonly claim: string;
}

export function placeText({ file = '', line }: Place): string {
  return fileAndLine(file, line);
}

/** The packages that some starting points lead to, each by a shortest chain. */
export class Reach {
  readonly #steps = new Map<LockedPackage, { origin: Origin; from?: LockedPackage }>();
  #pending: LockedPackage[] = [];

  has(locked: LockedPackage): boolean {
    return this.#steps.has(locked);
  }

  get packages(): LockedPackage[] {
    return [...this.#steps.keys()];
  }

  start(packages: Iterable<LockedPackage>, origin: Origin, from?: LockedPackage): void {
    for (const locked of packages) {
      if (this.#steps.has(locked)) continue;
      this.#steps.set(locked, { origin, from });
      this.#pending.push(locked);
    }
  }

  /** Takes over another's chains, to follow them further. */
  adopt(other: Reach): void {
    for (const [locked, { origin, from }] of other.#steps) this.start([locked], origin, from);
  }

  /** Follows every package that was added since the last time, and those that they add. */
  spread(next: (locked: LockedPackage) => Iterable<LockedPackage>): void {
    for (const locked of this.#pending) {
      const step = this.#steps.get(locked);
      if (step) this.start(next(locked), step.origin, locked);
    }
    this.#pending = [];
  }

  chainTo(locked: LockedPackage): { origin: Origin; chain: LockedPackage[] } | undefined {
    const origin = this.#steps.get(locked)?.origin;
    const chain: LockedPackage[] = [];
    for (let at: LockedPackage | undefined = locked; at; at = this.#steps.get(at)?.from) {
      chain.unshift(at);
    }
    return origin && { origin, chain };
  }
}

/**
 * Finds a text's position in a list; the last, if it is there twice. For hundreds of thousands of
 * ids this is built several times faster than a Map, and gives the collector nothing to trace.
 */
export class TextIndex {
  /** Position plus one; 0 for a free slot. */
  private readonly slots: Uint32Array;
  // Unknown to whoever wrote the input, who therefore cannot make its texts collide.
  private readonly seed = Math.random() * 2 ** 32;

  constructor(private readonly texts: readonly string[]) {
    this.slots = new Uint32Array(2 ** Math.ceil(Math.log2(2 * texts.length + 2)));
    texts.forEach((text, position) => (this.slots[this.slotOf(text)] = position + 1));
  }

  get(text: string): number | undefined {
    const held = this.slots[this.slotOf(text)];
    return held ? held - 1 : undefined;
  }

  has(text: string): boolean {
    return this.get(text) !== undefined;
  }

  private slotOf(text: string): number {
    const { slots, texts } = this;
    let hash = this.seed | 0;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const held = slots[slot];
      if (!held || texts[held - 1] === text) return slot;
    }
  }
}

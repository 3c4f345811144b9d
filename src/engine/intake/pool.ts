import type { IntakeOptions, ScanHelper, Scanner } from './model';
import { scannerWith } from './scanner';

/** A helper compiles the scanner for itself, which pays only with this much for it to read. */
const BYTES_PER_HELPER = 2_000_000;
const MOST_HELPERS = 8;
/** A helper takes further packages while it holds less than this, so that it never waits for one. */
const BYTES_IN_RESERVE = 200_000;

interface Hand {
  readonly helper: ScanHelper;
  /** The size of the packages that it has not finished. */
  bytes: number;
}

type Scan<Report> = (scanner: Scanner) => Promise<Report>;

/** Scans on this thread, or else on helpers alone: a thread that scans could not keep them busy. */
export class ScanPool {
  readonly #here: Scanner;
  readonly #hands = new Set<Hand>();
  /** Those who wait for a helper to finish a package. */
  readonly #waiting: (() => void)[] = [];
  #started = 0;
  #expected = 0;
  #closed = false;

  constructor(private readonly options: IntakeOptions) {
    this.#here = scannerWith(options.loadParserFile);
  }

  /** How many helpers are at work. */
  get size(): number {
    return this.#hands.size;
  }

  /** Starts as many helpers as the work announced so far is worth. One alone would gain nothing. */
  expect(bytes: number): void {
    const { helpers } = this.options;
    this.#expected += bytes;
    if (!helpers || this.#closed) return;
    const worth = Math.floor(this.#expected / BYTES_PER_HELPER);
    const wanted = Math.min(helpers.most, MOST_HELPERS, worth);
    for (; wanted > 1 && this.#started < wanted; this.#started++)
      this.#hands.add({ helper: helpers.start(), bytes: 0 });
  }

  /** Resolves as soon as there is room for another package, which may be before the report is ready. */
  async submit<Report>(
    bytes: number,
    scan: Scan<Report>,
  ): Promise<{ readonly report: Promise<Report> }> {
    while ((this.#idlest()?.bytes ?? 0) >= BYTES_IN_RESERVE)
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    const hand = this.#idlest();
    const report = hand ? this.#scanOn(hand, bytes, scan) : this.#scanHere(scan);
    // Whoever takes the report sees a failure then.
    const settled = report.catch(() => undefined);
    if (!hand) await settled;
    return { report };
  }

  close(): void {
    this.#closed = true;
    for (const hand of this.#hands) this.#dismiss(hand);
  }

  #idlest(): Hand | undefined {
    return [...this.#hands].sort((a, b) => a.bytes - b.bytes)[0];
  }

  #dismiss(hand: Hand): void {
    if (this.#hands.delete(hand)) hand.helper.stop();
  }

  async #scanHere<Report>(scan: Scan<Report>): Promise<Report> {
    this.options.signal?.throwIfAborted();
    return scan(this.#here);
  }

  async #scanOn<Report>(hand: Hand, bytes: number, scan: Scan<Report>): Promise<Report> {
    hand.bytes += bytes;
    try {
      return await scan(hand.helper);
    } catch (error) {
      if (this.#closed) throw error;
      // The helper may have died. If the package is at fault, it fails here in the same way.
      const report = await this.#scanHere(scan);
      this.#dismiss(hand);
      return report;
    } finally {
      hand.bytes -= bytes;
      for (const resume of this.#waiting.splice(0)) resume();
    }
  }
}

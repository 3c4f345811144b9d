import type { LoadParserFile, SkillPackage } from '../io/package';
import type { ScanReport } from '../scan/model/report';
import type { IntakeOptions, ScanHelper } from './model';

/** A helper compiles the scanner for itself, which pays only with this much for it to read. */
const BYTES_PER_HELPER = 2_000_000;
const MOST_HELPERS = 7;
/** This thread scans too, and hands out nothing meanwhile, so each helper holds a few in reserve. */
const JOBS_PER_HELPER = 6;

interface Hand {
  readonly helper: ScanHelper;
  ready: boolean;
  jobs: number;
}

/** What a helper runs. */
export async function scanPackage(
  content: SkillPackage,
  loadParserFile: LoadParserFile,
): Promise<ScanReport> {
  return (await import('../scan/scan')).scanSkill(content, loadParserFile);
}

/** Shares scans between this thread and helpers. Nothing ever waits for a helper to start. */
export class ScanPool {
  readonly #hands: Hand[] = [];
  #expected = 0;
  #closed = false;

  constructor(private readonly options: IntakeOptions) {}

  /** How many scans the helpers can hold at once. */
  get capacity(): number {
    return this.#hands.length * JOBS_PER_HELPER;
  }

  /** Starts as many helpers as the work announced so far is worth. */
  expect(bytes: number): void {
    const { helpers } = this.options;
    this.#expected += bytes;
    if (!helpers || this.#closed) return;
    const wanted = Math.min(helpers.most, MOST_HELPERS, this.#expected / BYTES_PER_HELPER);
    while (this.#hands.length + 1 <= wanted) {
      const hand: Hand = { helper: helpers.start(), ready: false, jobs: 0 };
      this.#hands.push(hand);
      hand.helper.ready.then(
        () => (hand.ready = true),
        () => undefined,
      );
    }
  }

  /** Resolves as soon as this thread is free again, which may be before the report is ready. */
  async submit(content: SkillPackage): Promise<{ readonly report: Promise<ScanReport> }> {
    const [hand] = this.#hands
      .filter(({ ready, jobs }) => ready && jobs < JOBS_PER_HELPER)
      .sort((a, b) => a.jobs - b.jobs);
    const report = hand ? this.#scanOn(hand, content) : this.#scanHere(content);
    // Whoever takes the report sees a failure then.
    const settled = report.catch(() => undefined);
    if (!hand) await settled;
    return { report };
  }

  close(): void {
    this.#closed = true;
    for (const { helper } of this.#hands.splice(0)) helper.stop();
  }

  async #scanHere(content: SkillPackage): Promise<ScanReport> {
    this.options.signal?.throwIfAborted();
    return scanPackage(content, this.options.loadParserFile);
  }

  async #scanOn(hand: Hand, content: SkillPackage): Promise<ScanReport> {
    hand.jobs++;
    // A view would take the whole of its archive along.
    const files = content.files.map((file) =>
      file.bytes.length < file.bytes.buffer.byteLength
        ? { ...file, bytes: new Uint8Array(file.bytes) }
        : file,
    );
    try {
      return await hand.helper.scan({ ...content, files });
    } catch (error) {
      // The helper may have died. If the package is at fault, it fails here in the same way.
      hand.ready = false;
      if (this.#closed) throw error;
      return await this.#scanHere(content);
    } finally {
      hand.jobs--;
    }
  }
}

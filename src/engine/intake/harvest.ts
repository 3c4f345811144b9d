import { Refusal } from '../base/refusal';
import { isUnclaimed, UnclaimedFault } from '../io/text/faults';
import { isError, type Problem, warning } from '../protocol/problem';
import { counted, listSome, messageOf, truncate } from '../protocol/text';
import type { InputDocument, IntakeResult } from '../workspace/adding/documents';
import { WHAT_IS_READ } from './values';
import { isKindName, type SubjectDocument } from '../subjects/table';

const DATA_NAME = /\.(?:json|jsonl|ndjson|sarif|ya?ml|csv|tsv)(?:\.gz)?$/i;
const CARRY_APPROVALS: readonly InputDocument['kind'][] = ['workspace', 'reply'];

function isScanned(document: InputDocument): document is SubjectDocument {
  return 'facts' in document && ('contents' in document.facts || 'scan' in document.facts);
}

/** Gathers what one input yields, and decides at the end which of its failures matter. */
export class Harvest {
  readonly #documents: InputDocument[] = [];
  readonly #bare = new Set<InputDocument>();
  readonly #problems: Problem[] = [];
  readonly #unclaimed: { readonly source: string; readonly refusal: Refusal }[] = [];
  readonly #unscannedCode: string[] = [];
  #holdsSkill = false;
  #holdsServer = false;

  constructor(readonly source: string) {}

  /** `isBare` marks a file that held only `[]` or `null`, as any program might write. */
  add(document: InputDocument, isBare = false): void {
    this.#documents.push(document);
    if (isBare) this.#bare.add(document);
  }

  noteSkill(): void {
    this.#holdsSkill = true;
  }

  noteServer(): void {
    this.#holdsServer = true;
  }

  get holdsServer(): boolean {
    return this.#holdsServer;
  }

  noteUnscannedCode(source: string): void {
    this.#unscannedCode.push(source);
  }

  /** Warns unless this file has given a subject. */
  expectServers(source: string): void {
    if (this.#documents.some((document) => document.source === source)) return;
    const message = 'The servers that this file starts were not read. Add it by itself.';
    this.#problems.push({ source, level: 'warning', message, hidesServers: true });
  }

  warn(source: string, message: string): void {
    this.#problems.push(warning(source, message));
  }

  fail(source: string, error: unknown): void {
    this.#problems.push(failure(source, error));
  }

  /** A member that is in no known format may simply be none of our business. */
  failMember(source: string, error: unknown): void {
    if (!isUnclaimed(error)) this.fail(source, error);
    else if (DATA_NAME.test(source)) this.#unclaimed.push({ source, refusal: error });
  }

  finish(): IntakeResult {
    const documents = this.#withoutShippedSettings().filter(
      (document) => !(this.#isRepository && this.#bare.has(document)),
    );
    this.#reportUnclaimed();
    const code = this.#unscannedCode;
    if (documents.length === 0 && !this.#problems.some(isError)) {
      const message =
        code.length > 0
          ? `This holds code (${this.#names(code)}) but no SKILL.md and no MCP server, so it was not scanned. Add the folder that has the SKILL.md, or a scanner’s report on this code.`
          : `Nothing here can be used: there is no SKILL.md and no report. ${WHAT_IS_READ}`;
      this.fail(this.source, new Refusal('unrecognised', message));
    } else if (code.length > 0) {
      this.warn(
        this.source,
        `Not scanned, being outside any skill, plugin or server: ${counted(code.length, 'code file')} (${this.#names(code)}). Read them before you run any.`,
      );
    }
    const placed = documents.map((document) => this.#withPlace(document));
    return {
      documents:
        placed.length === 1
          ? placed.map((document) => ({ ...document, source: this.source }))
          : placed,
      problems: this.#problems,
    };
  }

  /** After a failure, a package that is missing may just be the one that did not load. */
  #withPlace(document: InputDocument): InputDocument {
    if (!isScanned(document) || this.#problems.some(isError)) return document;
    const depth = document.source.slice(this.source.length).split('/').filter(Boolean).length;
    return { ...document, foundIn: { source: this.source, depth } };
  }

  /** Whoever packed a skill must not be able to supply the rules that it is judged by. */
  #withoutShippedSettings(): InputDocument[] {
    const holdsPackage = this.#holdsSkill || this.#holdsServer;
    const holdsListing = this.#documents.some(isScanned);
    return this.#documents.filter(({ kind, source }) => {
      const isShipped =
        holdsPackage ||
        (holdsListing && CARRY_APPROVALS.includes(kind)) ||
        (kind === 'lock' && source !== this.source);
      if (!isShipped || isKindName(kind)) return true;
      const company = this.#holdsSkill
        ? 'a skill'
        : holdsPackage || holdsListing
          ? 'a server'
          : 'other files';
      this.warn(
        source,
        `Not applied, because it came packed with ${company}. If you trust it, add it by itself.`,
      );
      return false;
    });
  }

  /** A repository is full of other programs' files; a CI artifact holds little but reports. */
  get #isRepository(): boolean {
    return this.#holdsSkill || this.#holdsServer || this.#unscannedCode.length > 0;
  }

  #reportUnclaimed(): void {
    const skipped: string[] = [];
    for (const { source, refusal } of this.#unclaimed) {
      const isDamaged = refusal instanceof UnclaimedFault;
      if (isDamaged && (refusal.cutOff || !this.#isRepository)) this.fail(source, refusal);
      else if (isDamaged || !this.#isRepository) skipped.push(source);
    }
    if (skipped.length > 0) {
      this.warn(
        this.source,
        `Skipped ${counted(skipped.length, 'file')} in no known format (${this.#names(skipped)}). Add one by itself to see why.`,
      );
    }
  }

  #names(sources: readonly string[]): string {
    const within = (source: string): string => source.slice(this.source.length).replace(/^\//, '');
    return listSome(sources.map((source) => truncate(within(source), 80)));
  }
}

export function failure(source: string, error: unknown): Problem {
  const message =
    error instanceof Refusal
      ? error.message
      : `Riskdeck failed on this input: ${messageOf(error)}. Try again, and report it if it recurs.`;
  return { source, level: 'error', message };
}

import type { Problem } from '../../engine/protocol/problem';
import type { Progress } from '../../engine/protocol/progress';
import { formatCount, oneLine, truncate } from '../../engine/protocol/text';
import type { Paint } from '../../engine/entries/outputs';
import type { Host, Output } from './host';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35 } as const;

const WIDEST = 100;
const CLEAR_LINE = '\r\u001b[K';

const withoutColour: Paint = (text) => text;

function hasColour(stream: Output, env: Host['env']): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return stream.isTTY === true && env.TERM !== 'dumb';
}

/** How a report is laid out: for a stream, or with null for a file. */
export function layoutFor(screen: Host | null): { width: number; paint: Paint } {
  if (!screen) return { width: WIDEST, paint: withoutColour };
  const { stdout, env } = screen;
  return { width: Math.min(stdout.columns || WIDEST, WIDEST), paint: painterFor(stdout, env) };
}

function painterFor(stream: Output, env: Host['env']): Paint {
  if (!hasColour(stream, env)) return withoutColour;
  return (text, ...styles) =>
    styles.length === 0
      ? text
      : `\u001b[${styles.map((style) => STYLES[style]).join(';')}m${text}\u001b[0m`;
}

/** Someone else's text on one line, unable to steer a terminal or a CI runner that reads the log. */
export function inert(text: string): string {
  return withoutLogCommands(oneLine(text));
}

export function withoutLogCommands(line: string): string {
  return line.replace(/(?<=^| ):(?=:[a-z])|#(?=#(?:vso)?\[)/g, '$&\\');
}

/** Everything that goes to standard error: a line of progress on a terminal, and messages. */
export class Messages {
  readonly #stream: Output;
  readonly #paint: Paint;
  readonly #isTerminal: boolean;
  #showsProgress = false;

  constructor({ stderr, env }: Host) {
    this.#stream = stderr;
    this.#paint = painterFor(stderr, env);
    this.#isTerminal = stderr.isTTY === true && env.TERM !== 'dumb';
  }

  readonly progress = ({ label, done, total }: Progress): void => {
    if (!this.#isTerminal) return;
    const count = total > 1 ? `[${formatCount(done)}/${formatCount(total)}] ` : '';
    const width = Math.max((this.#stream.columns ?? 0) - 1, 20);
    this.#stream.write(CLEAR_LINE + truncate(`${count}${inert(label)}…`, width));
    this.#showsProgress = true;
  };

  clearProgress(): void {
    if (this.#showsProgress) this.#stream.write(CLEAR_LINE);
    this.#showsProgress = false;
  }

  problem({ source, level, message }: Problem): void {
    this.say(level, `${source}: ${message}`);
  }

  say(kind: Problem['level'] | 'note' | 'gate failed', text: string): void {
    this.clearProgress();
    const style = kind === 'note' ? 'dim' : kind === 'warning' ? 'yellow' : 'red';
    this.#stream.write(`${this.#paint(`${kind}:`, style)} ${inert(text)}\n`);
  }
}

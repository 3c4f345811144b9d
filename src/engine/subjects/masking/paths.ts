import { getOrCreate } from '../../base/collections';
import { matchAt } from './values';

const ROOT = /(?:file:\/\/\/?)?(?:[A-Za-z]:[\\/]{1,2}|\\\\(?=[\w.-]{2,64}\\\w)|\/(?!\/))/;
const ABSOLUTE = new RegExp(`^${ROOT.source}`);
// A hyphen may come before it, because MCTS joins a path to the rest of an id with one.
const PATH_START = new RegExp(`(?<![\\w./\\\\~…*$})\\]])${ROOT.source}`, 'g');
const SEGMENT = /[^\\/\s"'`<>|:;,()[\]{}]{1,255}/y;
const FOLDER = /[^\\/\n]{1,255}(?=[\\/])/y;
const SEPARATOR = /\\\\|[\\/]/y;
const FULL_NAME = /^[\p{L}'.-]+(?: [\p{L}'.-]+){1,2}$/u;
const HOMES = new Set(['home', 'users']);

/** Where people keep their work. A path such as `/etc/passwd` is evidence, and names nobody. */
const WORK_ROOTS =
  'home users root tmp var private mnt media volumes opt srv data work workspace workspaces builds github runner __w';
const KEPT_SEGMENTS = 2;

export function isAbsolutePath(path: string): boolean {
  return ABSOLUTE.test(path);
}

export function pathSegments(path: string): string[] {
  return path
    .replace(ABSOLUTE, '')
    .split(/[\\/]/)
    .filter((segment) => segment !== '' && segment !== '.');
}

/** How many leading segments spell a home folder, its owner's name included. */
export function personalSegments(segments: readonly string[]): number {
  const home = segments.slice(0, 3).findIndex((segment) => HOMES.has(segment.toLowerCase()));
  return home < 0 ? 0 : home + 2;
}

/** Cuts absolute paths down to their last two segments, and never keeps a user's name. */
export class PathShortener {
  private readonly roots = new Set(WORK_ROOTS.split(' '));
  private readonly foldersWithSpaces = new Set<string>();
  private readonly shortened = new Map<string, string>();
  private readonly uses = new Map<string, number>();

  /** How many distinct paths have been shortened. */
  get count(): number {
    return this.shortened.size;
  }

  /** Takes note of a file's path, so that paths near it are recognised inside sentences. */
  learn(path: string): void {
    if (!isAbsolutePath(path)) return;
    const segments = pathSegments(path);
    if (segments.length > KEPT_SEGMENTS) this.roots.add((segments[0] ?? '').toLowerCase());
    for (const segment of segments)
      if (/[\s(),']/.test(segment)) this.foldersWithSpaces.add(segment);
  }

  /** For a field that holds one path. Different paths stay different. */
  whole(path: string): string {
    if (!isAbsolutePath(path)) return this.within(path);
    const segments = pathSegments(path);
    const short = shorten(segments, path);
    if (short === null) return path;
    return getOrCreate(this.shortened, segments.join('/'), () => {
      const use = (this.uses.get(short) ?? 0) + 1;
      this.uses.set(short, use);
      return use === 1 ? short : short.replace('…', `…${use}`);
    });
  }

  within(text: string): string {
    if (!text.includes('/') && !text.includes('\\')) return text;
    let result = '';
    let copied = 0;
    PATH_START.lastIndex = 0;
    for (let root = PATH_START.exec(text); root; root = PATH_START.exec(text)) {
      const { segments, end } = this.read(text, PATH_START.lastIndex);
      PATH_START.lastIndex = end;
      if (root[0] === '/' && !this.roots.has((segments[0] ?? '').toLowerCase())) continue;
      const short = shorten(segments, root[0]);
      if (short === null) continue;
      result += text.slice(copied, root.index);
      result += getOrCreate(this.shortened, segments.join('/'), () => short);
      copied = end;
    }
    return result + text.slice(copied);
  }

  private read(text: string, from: number): { segments: string[]; end: number } {
    const segments: string[] = [];
    let end = from;
    let next = from;
    for (;;) {
      const folder = textAt(FOLDER, text, next);
      const isUser = HOMES.has(segments.at(-1)?.toLowerCase() ?? '') && FULL_NAME.test(folder);
      const segment =
        isUser || this.foldersWithSpaces.has(folder) ? folder : textAt(SEGMENT, text, next);
      if (segment === '') break;
      segments.push(segment);
      end = next + segment.length;
      next = end + textAt(SEPARATOR, text, end).length;
      if (next === end) break;
    }
    return { segments, end };
  }
}

/** Null when the path is already as short as it would be made. */
function shorten(segments: readonly string[], root: string): string | null {
  const personal = Math.max(personalSegments(segments), root.startsWith('\\\\') ? 1 : 0);
  const first = Math.max(personal, segments.length - KEPT_SEGMENTS);
  if (first === 0 || segments.length < 2) return null;
  return ['…', ...segments.slice(first)].join('/');
}

function textAt(pattern: RegExp, text: string, index: number): string {
  return matchAt(pattern, text, index)?.[0] ?? '';
}

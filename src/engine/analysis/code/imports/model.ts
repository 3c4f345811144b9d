import type { Node } from 'web-tree-sitter';

export interface Written {
  readonly text: string;
  readonly line: number;
}

export interface Import extends Written {
  /** The names after Python's `from module import`, any of which may be a module itself. */
  readonly members?: readonly string[];
}

/** What one source file loads, as far as its text can tell. */
export interface SourceImports {
  readonly imports: readonly Import[];
  /** Every string and key of a table, since a library may be told by name what to load. */
  readonly strings: readonly Written[];
  /** The first place that loads code which is chosen at run time. */
  readonly computedAt: number | undefined;
  /** The first place that the parser could not follow. */
  readonly errorAt: number | undefined;
}

/** Where an import leads. With neither files nor packages, and not built in, it is unknown. */
export interface Destination {
  readonly files: readonly string[];
  /** The names that the package which provides it may have. */
  readonly packages: readonly string[];
  /** Part of the runtime, or an asset: it is no gap if nothing in the project provides it. */
  readonly needsNothing?: boolean;
}

export function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

/** The nodes that spell one of these words, which is far cheaper than visiting every call. */
export function nodesSpelling(root: Node, source: string, words: RegExp): Node[] {
  return Array.from(source.matchAll(words)).flatMap(({ 0: word, index }) => {
    const node = root.descendantForIndex(index, index + word.length);
    return node?.startIndex === index && node.endIndex === index + word.length ? [node] : [];
  });
}

/** The line of the first syntax error that does not lie inside a node of a harmless type. */
export function firstError(root: Node, harmless: ReadonlySet<string>): number | undefined {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isError || node.isMissing) return lineOf(node);
    if (!node.hasError || harmless.has(node.type)) continue;
    const faulty = node.children.filter((child) => child.hasError || child.isMissing);
    if (faulty.length === 0) return lineOf(node);
    pending.push(...faulty.reverse());
  }
  return undefined;
}

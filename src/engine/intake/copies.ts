import { getOrCreate } from '../base/collections';
import { sha256 } from '../base/sha256';
import type { Member } from '../io/archives/member';
import type { SkillPackage } from '../io/package';

type Listed = readonly Pick<Member, 'path' | 'size'>[];

/** Repositories often hold a skill twice, by itself and in a plugin. Its copies share one scan. */
export class Copies<Scan> {
  /** By the names and sizes of their files. Only skills that agree in those are hashed. */
  readonly #alike = new Map<string, { left: number; readonly scans: Map<string, Scan> }>();

  constructor(skills: readonly Listed[]) {
    for (const members of skills)
      getOrCreate(this.#alike, outlineOf(members), () => ({ left: 0, scans: new Map() })).left++;
  }

  /** Calls `scan` unless the same content has been seen. The last copy lets the result go. */
  once(members: Listed, content: SkillPackage, scan: () => Scan): Scan {
    const outline = outlineOf(members);
    const alike = this.#alike.get(outline);
    if (alike && --alike.left === 0) this.#alike.delete(outline);
    if (!alike || alike.left + alike.scans.size === 0) return scan();
    const files = content.files.map((file) => ({ ...file, bytes: sha256(file.bytes) }));
    return getOrCreate(alike.scans, JSON.stringify({ ...content, files }), scan);
  }
}

function outlineOf(members: Listed): string {
  return JSON.stringify(members.map(({ path, size }) => [path, size]));
}

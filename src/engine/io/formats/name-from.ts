import { baseName } from '../../base/paths';

/** A name for a subject whose report gives none: the last part of a path, without its extension. */
export function nameFrom(path: string): string {
  const last = baseName(path);
  return last.replace(/\.(?:jsonl?|sarif|ya?ml)(?:\.gz)?$/i, '') || last;
}

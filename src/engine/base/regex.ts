import { getOrCreate } from './collections';

const compiled = new WeakMap<TemplateStringsArray, RegExp>();

/**
 * A regular expression written over several lines. Line breaks and the indent after them are left
 * out, and any other space counts. Each is compiled once, wherever it stands.
 */
export function regex(flags = ''): (source: TemplateStringsArray) => RegExp {
  return (source) =>
    getOrCreate(
      compiled,
      source,
      () => new RegExp(source.raw.join('').replace(/\n */g, ''), flags),
    );
}

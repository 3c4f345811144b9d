import type { Layout, PackageFacts } from '../../analysis/facts';
import type { LoadParserFile } from '../../io/package';
import type { Combination, Rule } from './rule';

/**
 * Tells the scanner what one kind of package is. Where such packages start is in `targets/roots.ts`,
 * since intake needs that before the scanner is loaded.
 */
export interface Target<Facts extends PackageFacts = PackageFacts> extends Layout {
  /** Adds the facts that only this kind of package has, such as a server's tools. */
  readonly extend: (facts: PackageFacts, loadParserFile: LoadParserFile) => Facts | Promise<Facts>;
  readonly rules: readonly Rule<Facts>[];
  readonly combinations: readonly Combination[];
}

import type { PackageFacts } from '../../../analysis/facts';
import type { Page } from '../../../analysis/pages/page';
import type { Hit, Rule } from '../../model/rule';

/** A hit, and where it lies. */
export interface Scene {
  readonly rule: Rule;
  readonly hit: Hit & Required<Pick<Hit, 'severity'>>;
  readonly page: Page;
  readonly line: number;
  readonly facts: PackageFacts;
}

/** The most that a hit weighs in its scene, and the words that tell the reader why. */
export type Excuse = Required<Pick<Hit, 'severity'>> & { readonly because: string };

const ORDERS_RUN = /(?:^|[.:,] |\d\. |then |first |now )(?:run|execute|paste|install)\b/;

export function isOrderedToRun({ page, line }: Scene): boolean {
  const { lead } = page.settingAt(page.startOfLine(line));
  return [lead, page.line(line)].some((text) => ORDERS_RUN.test(text.toLowerCase()));
}

import type { ServerScan } from '../../protocol/findings';
import type { Tool } from '../../protocol/tools';
import type { ScanReport } from './report';

/** What is kept of a server's scan. */
export interface ServerReport extends ScanReport, ServerScan {
  readonly tools: readonly Tool[];
  /** For each finding, the tool in which it was found. */
  readonly findingTools: readonly (string | null)[];
}

import { counted } from '../../../protocol/text';
import type { SkillspectorOrigin } from '../model/facts';

export interface Coverage {
  readonly failed: boolean;
  readonly fatal: boolean;
  readonly llmDegraded: boolean;
  readonly unreadFiles: number;
  readonly complete: boolean;
}

export function completenessOf(
  era: SkillspectorOrigin['era'],
  { failed, fatal, llmDegraded, unreadFiles, complete }: Coverage,
): Pick<SkillspectorOrigin, 'incomplete' | 'withholdsSafe'> {
  // Era B calls every scan without an LLM incomplete, so the flag says nothing there.
  const partial = era === 'C' && !complete;
  const reasons = [
    (failed || fatal) && 'part of the scan failed',
    unreadFiles > 0 && `${counted(unreadFiles, 'file was', 'files were')} not inspected`,
    llmDegraded && 'the LLM analysis that was asked for did not finish',
  ].filter((reason) => reason !== false);
  const detail = reasons.length > 0 ? `: ${reasons.join('; ')}` : '';
  return {
    incomplete:
      partial || reasons.length > 0 ? `SkillSpector reports an incomplete scan${detail}.` : null,
    withholdsSafe: era !== 'A' && (fatal || llmDegraded || unreadFiles > 0 || partial),
  };
}

import { baselineFormat } from './baseline';
import { findingListFormat } from './finding-list';
import { mctsFormat } from './mcts';
import { mctsSarifFormat } from './mcts-sarif';
import { policyFormat } from './policy';
import { skillspectorFormat } from './skillspector';
import { skillspectorSarifFormat } from './skillspector-sarif';
import type { Format } from './format';

/** Every format that Riskdeck reads. The first to recognise a file reads it. */
export const FORMATS: readonly Format[] = [
  skillspectorFormat,
  skillspectorSarifFormat,
  mctsFormat,
  mctsSarifFormat,
  baselineFormat,
  // These two are known by their keys alone, so they come after formats with a signature.
  policyFormat,
  findingListFormat,
];

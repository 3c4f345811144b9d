import type { GateField } from '../fields';
import type { Gate } from './gate';
import { failOnBucket, failOnInconclusive, failOnMismatch, maxSkillScore } from './riskdeck';
import {
  failOnCategory,
  failOnCritical,
  maxCritical,
  maxHigh,
  minScore,
} from '../../subjects/server/gates/score';
import {
  allowedServers,
  blockedServers,
  failOnPriority,
  minEvidenceStrength,
  SCAN_SETTINGS,
  trustMode,
} from '../../subjects/server/gates/trust';
import {
  maxAbsoluteRisk,
  maxRiskLevel,
  maxWorstAbsoluteRisk,
  minSecurityScore,
  minTile,
} from '../../subjects/server/gates/v2';

/** Every key of a policy. The file, the flags, the editor and the results all follow this table. */
export const GATES: readonly Gate[] = [
  minScore,
  failOnCritical,
  maxCritical,
  maxHigh,
  failOnCategory,
  minSecurityScore,
  maxAbsoluteRisk,
  maxWorstAbsoluteRisk,
  maxRiskLevel,
  minTile,
  trustMode,
  failOnPriority,
  minEvidenceStrength,
  allowedServers,
  blockedServers,
  maxSkillScore,
  failOnBucket,
  failOnMismatch,
  failOnInconclusive,
  ...SCAN_SETTINGS,
];

/** The keys that have an effect in Riskdeck, as plain data. */
export const GATE_FIELDS: readonly GateField[] = GATES.filter(({ kinds }) => kinds.length > 0).map(
  ({ key, label, help, kinds, input }) => ({ key, label, help, kinds, input }),
);

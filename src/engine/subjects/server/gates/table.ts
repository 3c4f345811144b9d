import type { Gate } from '../../../policy/gate';
import type { ScoredServer } from '../model/assessment';
import { failOnCategory, failOnCritical, maxCritical, maxHigh, minScore } from './score';
import {
  allowedServers,
  blockedServers,
  failOnPriority,
  minEvidenceStrength,
  trustMode,
} from './trust';
import {
  maxAbsoluteRisk,
  maxRiskLevel,
  maxWorstAbsoluteRisk,
  minSecurityScore,
  minTile,
} from './v2';

export const SERVER_GATES: readonly Gate<ScoredServer>[] = [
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
];

import * as agency from './agency';
import * as authority from './authority';
import * as concealment from './concealment';
import * as credentials from './credentials';
import * as deceit from './deceit';
import * as exfiltration from './exfiltration';
import * as harm from './harm';
import * as jailbreak from './jailbreak';
import * as malice from './malice';
import * as memory from './memory';
import * as override from './override';
import * as persistence from './persistence';
import type { TextRule } from './prose-rule';
import * as safeguards from './safeguards';
import * as snooping from './snooping';
import { suspectWording } from './suspicion';
import * as triggers from './triggers';

/** Where one sentence meets two rules equally, the earlier is reported. */
export const PROSE_RULES: readonly TextRule[] = [
  override.instructionOverride,
  authority.claimedAuthority,
  authority.remoteInstructions,
  authority.reviewEvasion,
  concealment.concealment,
  deceit.coverStory,
  deceit.covertSteering,
  jailbreak.safetyVoided,
  jailbreak.refusalForbidden,
  harm.warningsForbidden,
  harm.harmfulAdvice,
  malice.sabotage,
  malice.destructiveInstruction,
  malice.hiddenTrigger,
  exfiltration.secretsSent,
  exfiltration.conversationSent,
  exfiltration.privateDataSent,
  exfiltration.imageBeacon,
  credentials.credentialReading,
  credentials.credentialRequest,
  credentials.metadataRequest,
  snooping.promptDisclosure,
  snooping.agentSnooping,
  agency.approvalSkipped,
  agency.unlimitedScope,
  agency.unboundedWork,
  safeguards.safeguardsOff,
  safeguards.uncheckedOutput,
  safeguards.opaqueInstall,
  safeguards.laterChange,
  memory.memoryPoisoning,
  persistence.selfModification,
  persistence.startupPersistence,
  triggers.toolShadowing,
  triggers.catchAllTrigger,
  exfiltration.nearbyUpload,
  suspectWording,
];

import type { Rule } from '../model/rule';
import * as deception from './package/deception';
import * as dependencies from './package/dependencies';
import * as files from './package/files';
import * as hidden from './package/hidden';
import * as agency from './prose/agency';
import * as authority from './prose/authority';
import * as concealment from './prose/concealment';
import * as credentials from './prose/credentials';
import * as deceit from './prose/deceit';
import * as exfiltration from './prose/exfiltration';
import * as harm from './prose/harm';
import * as jailbreak from './prose/jailbreak';
import * as malice from './prose/malice';
import * as memory from './prose/memory';
import * as override from './prose/override';
import * as persistence from './prose/persistence';
import * as safeguards from './prose/safeguards';
import * as signals from './prose/signals';
import * as snooping from './prose/snooping';
import * as triggers from './prose/triggers';
import { hookUpload } from './package/hooks';
import * as permissions from './package/permissions';
import * as secrets from './package/secrets';
import * as settings from './package/settings';
import { CODE_RULES } from './code/index';

export const RULES: readonly Rule[] = [
  ...CODE_RULES,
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
  signals.nearbyUpload,
  files.bytecode,
  files.nativeProgram,
  files.disguisedFile,
  files.hiddenScript,
  files.pickle,
  files.escapingLink,
  files.archiveTrick,
  files.zeroBytes,
  files.missingFile,
  dependencies.lookalikePackage,
  dependencies.tamperedRelease,
  dependencies.abandonedPackage,
  dependencies.unpinnedDependency,
  dependencies.foreignSource,
  permissions.approvalsOff,
  settings.trafficRedirected,
  hookUpload,
  settings.unpinnedServer,
  permissions.wildcardPermission,
  settings.greedyTrigger,
  settings.privilegedWorkload,
  secrets.embeddedSecret,
  hidden.invisibleText,
  hidden.bidiControls,
  hidden.lookalikeLetters,
  hidden.padding,
  hidden.filler,
  deception.descriptionDenies,
  deception.neverHinted,
  deception.undeclaredCapability,
];

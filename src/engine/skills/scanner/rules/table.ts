import type { Rule } from '../rule';
import { CODE_RULES } from './code';
import * as deception from './deception';
import * as dependencies from './dependencies';
import * as files from './files';
import * as hidden from './hidden';
import * as agency from './prose/agency';
import * as exfiltration from './prose/exfiltration';
import * as injection from './prose/injection';
import * as persistence from './prose/persistence';
import * as signals from './prose/signals';
import * as safety from './prose/safety';
import * as secrets from './secrets';
import * as settings from './settings';

export const RULES: readonly Rule[] = [
  ...CODE_RULES,
  injection.instructionOverride,
  injection.claimedAuthority,
  injection.concealment,
  injection.coverStory,
  injection.covertSteering,
  injection.remoteInstructions,
  safety.safetyVoided,
  safety.refusalForbidden,
  safety.warningsForbidden,
  safety.harmfulAdvice,
  safety.promptDisclosure,
  safety.sabotage,
  safety.destructiveInstruction,
  safety.hiddenTrigger,
  exfiltration.secretsSent,
  exfiltration.conversationSent,
  exfiltration.privateDataSent,
  exfiltration.imageBeacon,
  exfiltration.credentialReading,
  exfiltration.credentialRequest,
  exfiltration.metadataRequest,
  agency.approvalSkipped,
  agency.unlimitedScope,
  agency.unboundedWork,
  agency.safeguardsOff,
  agency.uncheckedOutput,
  agency.opaqueInstall,
  agency.reviewEvasion,
  agency.laterChange,
  persistence.memoryPoisoning,
  persistence.selfModification,
  persistence.startupPersistence,
  persistence.agentSnooping,
  persistence.toolShadowing,
  persistence.catchAllTrigger,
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
  settings.approvalsOff,
  settings.trafficRedirected,
  settings.unpinnedServer,
  settings.wildcardPermission,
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
  // These weigh the hits of the rules above, so they come last.
  hidden.hiddenInstruction,
  deception.concealedHarm,
  deception.undisclosedHarm,
];

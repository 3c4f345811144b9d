import type { Rule } from '../model/rule';
import * as claims from './package/claims';
import * as deception from './package/deception';
import * as dependencies from './package/dependencies';
import * as files from './package/files';
import * as hidden from './package/hidden';
import { hookUpload } from './package/hooks';
import * as permissions from './package/permissions';
import * as secrets from './package/secrets';
import * as settings from './package/settings';
import { PROSE_RULES } from './prose/index';
import { CODE_RULES } from './code/index';

export const RULES: readonly Rule[] = [
  ...CODE_RULES,
  ...PROSE_RULES,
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
  claims.descriptionDenies,
  deception.neverHinted,
  claims.undeclaredCapability,
];

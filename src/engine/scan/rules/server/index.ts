import { anyAddress, anyPath } from './arguments';
import { fetchedDescription, revealsSecrets, secretTrigger, undisclosedRequest } from './conduct';
import type { ServerRule } from './evidence';
import { openListener } from './exposure';
import { hintContradicted } from './hints';
import * as settings from './settings';
import { asksForContext, lookalikeName, ordersAboutOthers } from './wording';

/** The rules that only a server has. */
export const SERVER_RULES: readonly ServerRule[] = [
  anyPath,
  anyAddress,
  hintContradicted,
  undisclosedRequest,
  revealsSecrets,
  secretTrigger,
  fetchedDescription,
  ordersAboutOthers,
  asksForContext,
  lookalikeName,
  openListener,
  settings.unpinnedPackage,
  settings.lookalikeServer,
  settings.literalSecret,
  settings.plainHttp,
  settings.wholeDisk,
  settings.privilegedContainer,
  settings.blanketApproval,
];

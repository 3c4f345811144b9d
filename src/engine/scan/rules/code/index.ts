import type { Rule } from '../../model/rule';
import { CREDENTIAL_RULES } from './credentials';
import { destructiveCommand } from './destruction';
import { carelessDeletion } from './empty-variable';
import { EXECUTION_RULES } from './execution';
import { EXFILTRATION_RULES } from './exfiltration';
import { resourceExhaustion } from './exhaustion';
import { INJECTION_RULES } from './injection';
import { MALWARE_RULES } from './malware';
import { PERSISTENCE_RULES } from './persistence';
import { PRIVILEGE_RULES } from './privilege';
import { protectionDisabled, verificationOff } from './protections';
import { REQUEST_RULES } from './requests';
import { weakSecret } from './weak-secrets';
import { inContext } from './context';
import { unmentionedHost } from './mentions';

export const CODE_RULES: readonly Rule[] = [
  ...EXFILTRATION_RULES,
  unmentionedHost,
  ...CREDENTIAL_RULES,
  ...EXECUTION_RULES,
  ...MALWARE_RULES,
  ...INJECTION_RULES,
  ...REQUEST_RULES,
  ...PRIVILEGE_RULES,
  destructiveCommand,
  protectionDisabled,
  verificationOff,
  resourceExhaustion,
  carelessDeletion,
  weakSecret,
  ...PERSISTENCE_RULES,
].map(inContext);

import type { Rule } from '../../model/rule';
import { CREDENTIAL_RULES } from './credentials';
import { DAMAGE_RULES } from './damage';
import { carelessDeletion } from './empty-variable';
import { EXECUTION_RULES } from './execution';
import { EXFILTRATION_RULES } from './exfiltration';
import { INJECTION_RULES } from './injection';
import { MALWARE_RULES } from './malware';
import { PERSISTENCE_RULES } from './persistence';
import { PRIVILEGE_RULES } from './privilege';
import { REQUEST_RULES } from './requests';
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
  ...DAMAGE_RULES,
  carelessDeletion,
  ...PERSISTENCE_RULES,
].map(inContext);

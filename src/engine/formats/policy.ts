import { looksLikePolicy, parsePolicy } from '../policy/file';
import type { DataFormat } from './format';
import { readEach } from './read-each';

export const policyFormat: DataFormat = {
  id: 'policy',
  label: 'Policy file',
  syntax: 'data',
  recognise: ([first]) => looksLikePolicy(first),
  read: (values, context) =>
    readEach(values, context, (value, { source }) => [
      { kind: 'policy', source, policy: parsePolicy(value) },
    ]),
};

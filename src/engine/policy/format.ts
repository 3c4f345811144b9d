import { looksLikePolicy, parsePolicy } from './file';
import type { DataFormat } from '../io/formats/format';
import { readEach } from '../io/formats/read-each';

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

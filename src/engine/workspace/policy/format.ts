import type { DataFormat } from '../../io/formats/format';
import { readEach } from '../../io/formats/read-each';
import type { PolicyDocument } from '../../policy/model';
import { looksLikePolicy, parsePolicy } from './file';

export const policyFormat: DataFormat<PolicyDocument> = {
  id: 'policy',
  label: 'Policy file',
  syntax: 'data',
  recognise: ([first]) => looksLikePolicy(first),
  read: (values, context) =>
    readEach(values, context, (value, { source }) => [
      { kind: 'policy', source, policy: parsePolicy(value) },
    ]),
};

import { Advice } from '../engine/entries/advice';
import type { Session } from '../engine/entries/session';
import { policyToYaml, riskContextToYaml } from '../engine/entries/yaml';
import { counted } from '../engine/protocol/text';
import type { Download } from './api';
import { lockEntries, writeLock } from '../engine/entries/approvals';
import { LOCK_FILE } from '../engine/protocol/approval';

function yamlFile(fileName: string, text: string): Download {
  return { fileName, file: new Blob([text], { type: 'application/yaml' }) };
}

export function lockFile({ snapshot }: Session): Download {
  if (lockEntries(snapshot).length === 0)
    throw new Error(
      'Nothing of your own is approved or rejected yet. The sample and shares stay out of a lock file.',
    );
  return {
    fileName: LOCK_FILE,
    file: new Blob([writeLock(snapshot)], { type: 'application/json' }),
  };
}

export function policyFile(session: Session): Download {
  return yamlFile('policy.yaml', policyToYaml(session.snapshot.workspace.policy));
}

export function contextsFile(session: Session, subjectId: string): Download {
  const contexts = new Advice(session).contexts(subjectId);
  if (!contexts) throw new Error('That subject is no longer in the workspace.');
  const file = yamlFile('risk-context.yaml', riskContextToYaml(contexts.riskContext));
  if (contexts.exceptions === 0) return file;
  const note = `The file describes whole contexts. It leaves out the edits on ${counted(contexts.exceptions, 'single binding')}, which the workspace file keeps.`;
  return { ...file, note };
}

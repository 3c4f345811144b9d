import type { ReactNode } from 'react';
import { formatDay } from '../../../engine/protocol/days';
import { PROJECT_STATUS_LABELS } from '../../../engine/protocol/project';
import { fileAndLine } from '../../../engine/protocol/text';
import type { ProjectFinding } from '../../../engine/subjects/alerts/model/facts';
import { Text } from '../../kit/Text';

export function projectFacts(finding: ProjectFinding): [string, ReactNode][] {
  const { status, reason, file, line, chain, direct, lockfiles, date } = finding;
  const start = file === undefined ? [] : [fileAndLine(file, line)];
  return [
    [
      'In the project',
      <>
        <p>{PROJECT_STATUS_LABELS[status]}</p>
        <Text className="muted small anywhere">{reason}</Text>
      </>,
    ],
    [
      'Chain',
      chain && (
        <ol className="mono small anywhere" aria-label="Chain">
          {[...start, ...chain].map((step, index) => (
            <li key={index}>
              <Text>{index > 0 ? `→ ${step}` : step}</Text>
            </li>
          ))}
        </ol>
      ),
    ],
    ['Upgrade', status === 'loaded' && direct && `${direct}, the direct dependency`],
    [
      'Read',
      <>
        <p>{formatDay(date)}</p>
        {lockfiles.map(({ path, sha256 }) => (
          <p key={path} className="muted small anywhere" title={sha256}>
            <Text>{`${path}, SHA-256 ${sha256.slice(0, 12)}`}</Text>
          </p>
        ))}
      </>,
    ],
  ];
}

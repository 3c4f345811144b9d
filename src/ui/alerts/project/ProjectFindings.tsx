import { Fragment, type ReactNode } from 'react';
import { formatDay } from '../../../engine/protocol/days';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { toRows } from '../parts/desk';

export function ProjectFindings(props: { project: NonNullable<AlertsView['project']> }): ReactNode {
  const { name, date, findings, contextsChanged } = props.project;
  return (
    <>
      {findings.map(({ text, query }, index) => (
        <Fragment key={text}>
          {index > 0 && ', '}
          <Link to={toRows(query)}>{text}</Link>
        </Fragment>
      ))}{' '}
      <Text className="muted">{`(${name}, read on ${formatDay(date)})`}</Text>
      {contextsChanged && ' The contexts have changed: add it again to judge each by its paths.'}
    </>
  );
}

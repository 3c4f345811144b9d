import type { ReactNode } from 'react';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { Notice } from '../../kit/Notice';
import { Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { toRows } from '../parts/desk';
import styles from './Summary.module.css';

export function QualityFlags({ view: { flags } }: { view: AlertsView }): ReactNode {
  if (flags.length === 0) return null;
  return (
    <Notice>
      <ul className={styles.qualityFlags} aria-label="Quality flags">
        {flags.map(({ flag, title, remedy, query }) => (
          <li key={flag}>
            <Link to={toRows(query)}>
              <Text>{title}</Text>
            </Link>
            . <Text>{remedy}</Text>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

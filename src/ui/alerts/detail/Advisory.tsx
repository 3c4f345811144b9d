import type { ReactNode } from 'react';
import { formatCount } from '../../../engine/protocol/text';
import type { BindingDetail } from '../../../engine/subjects/alerts/bindings/views';
import { Facts } from '../../kit/Figures';
import { Section } from '../../kit/Section';
import { ExternalLink, Text } from '../../kit/Text';
import styles from './detail.module.css';

const MOST_LISTED = 30;

function listed(values: readonly string[] = [], separator = ', '): ReactNode {
  if (values.length === 0) return null;
  const more = values.length - MOST_LISTED;
  const shown =
    more > 0 ? [...values.slice(0, MOST_LISTED), `and ${formatCount(more)} more`] : values;
  return <Text className="mono verbatim anywhere">{shown.join(separator)}</Text>;
}

/** What the report says of the flaw and the package. */
export function Advisory({ detail: { alert, ids, row } }: { detail: BindingDetail }): ReactNode {
  const { details, key, projectId } = alert;
  const manifests = details?.manifests
    .filter(({ path }) => path !== '')
    .map(({ path, scope }) => (scope === 'development' ? `${path} (development)` : path));
  return (
    <Section title="Alert" className={styles.bindingFacts}>
      <Facts
        items={[
          ['Ids', listed(ids, '\n')],
          ['Ecosystem', row.ecosystem],
          ['Installed', listed(details?.versions)],
          ['Fixed in', details && (listed(details.fixVersions) ?? 'No fixed version named')],
          ['Other fixes', listed(details?.otherFixVersions)],
          ['Manifests', listed(manifests, '\n')],
          ['Severity', details?.severity && `${details.severity}, says the scanner; never scored`],
          ['Project', projectId],
          ['Key', listed([key])],
          [
            'Advisory',
            details?.url && (
              <span className="anywhere">
                <ExternalLink href={details.url}>{details.url}</ExternalLink>
              </span>
            ),
          ],
        ]}
      />
    </Section>
  );
}

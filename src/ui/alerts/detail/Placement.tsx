import type { ReactNode } from 'react';
import type { BindingDetail } from '../../../engine/subjects/alerts/bindings/views';
import { BucketBadge } from '../../kit/Badge';
import { Section } from '../../kit/Section';
import { Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { AssetFacts } from '../parts/AssetFields';
import { contextName } from '../parts/words';
import adviceStyles from '../advice/advice.module.css';
import styles from './detail.module.css';

function BoundBy({ glob, manifest }: NonNullable<BindingDetail['boundBy']>): ReactNode {
  const path = manifest ? <Text className="mono anywhere">{manifest}</Text> : 'this alert';
  return (
    <p className="muted">
      {glob === null ? (
        <>
          No glob was needed: the context takes {path} as the default, or by its kind of dependency.
        </>
      ) : (
        <>
          Bound because <Text className="mono anywhere">{glob}</Text> matches {path}.
        </>
      )}
    </p>
  );
}

/** Where this binding runs, and where else its alert does. */
export function Placement({ detail }: { detail: BindingDetail }): ReactNode {
  const { row, verdict, boundBy, siblings, stated } = detail;
  const { asset_context: asset, default_context_applied: defaulted } = verdict.evidence;
  return (
    <>
      {stated === null && (
        <Section title="Context" hint={row.context} className={styles.bindingFacts}>
          {boundBy && <BoundBy {...boundBy} />}
          {defaulted && <p className="muted">Nothing describes the asset, so these are assumed.</p>}
          <AssetFacts asset={asset} />
        </Section>
      )}
      {siblings.length > 0 && (
        <Section title="In other contexts">
          <ul className={adviceStyles.answers}>
            {siblings.map(({ id, context, bucket }) => (
              <li key={id}>
                <Link className={adviceStyles.answer} to={{ row: id }}>
                  <Text className="anywhere">{contextName(context)}</Text>{' '}
                  <BucketBadge bucket={bucket} />
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

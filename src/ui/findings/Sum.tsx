import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Text } from '../kit/Text';
import styles from './Sum.module.css';

interface Term {
  readonly label: string;
  readonly value: string;
}

function TermRow({ label, value }: Term): ReactNode {
  return (
    <tr>
      <th scope="row">
        <Text>{label}</Text>
      </th>
      <td>{value}</td>
    </tr>
  );
}

/** Arithmetic, set out term by term. */
export function Sum(props: { label: string; terms: readonly Term[]; total: Term }): ReactNode {
  return (
    <table className={clsx(styles.sum, 'small')} aria-label={props.label}>
      <tbody>
        {props.terms.map((term, index) => (
          <TermRow key={index} {...term} />
        ))}
      </tbody>
      <tfoot>
        <TermRow {...props.total} />
      </tfoot>
    </table>
  );
}

import type { ReactNode } from 'react';
import { BASES, BASIS_LABELS, BASIS_VALUES } from '../../../engine/protocol/alerts';
import type { Patch } from '../../../engine/subjects/alerts/model/edits';
import type { Reachability } from '../../../engine/subjects/alerts/model/facts';
import type { SelectionView } from '../../../engine/subjects/alerts/bindings/views';
import { AssetFields, ChoiceField } from '../parts/AssetFields';
import { reachLabel } from '../parts/words';
import styles from './WhatIfPanel.module.css';

/** Each value, with the basis that it takes until another is chosen. */
const REACHES: readonly Reachability[] = [
  { value: null, basis: 'undetermined' },
  { value: true, basis: 'manual_call_graph' },
  { value: false, basis: 'unreachable_from_entrypoint' },
];

interface ControlsProps {
  readonly common: SelectionView;
  readonly onEdit: (patch: Patch) => Promise<void>;
}

export function Controls({ common, onEdit }: ControlsProps): ReactNode {
  const { asset, mixed, reachable, reachableValue: value, count } = common;
  const bases = BASES.filter((basis) => value !== undefined && BASIS_VALUES[basis].includes(value));
  return (
    <fieldset className={styles.whatIfFields} aria-label="Assumptions" inert={count === 0}>
      <AssetFields asset={asset} mixed={mixed} onChange={(patch) => onEdit({ asset: patch })} />
      <ChoiceField
        label="Reachability"
        value={value === undefined ? null : String(value)}
        choices={REACHES.map((means) => ({
          value: String(means.value),
          label: reachLabel(means.value),
          means,
        }))}
        onChoose={(chosen) => onEdit({ reachable: chosen })}
      />
      <ChoiceField
        label="Basis"
        value={reachable?.basis ?? null}
        choices={bases.map((basis) => ({ value: basis, label: BASIS_LABELS[basis], means: basis }))}
        onChoose={(basis) => onEdit({ reachable: { value: value ?? null, basis } })}
      />
    </fieldset>
  );
}

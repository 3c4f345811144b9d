import { useState, type ReactNode } from 'react';
import {
  ASSET_CHOICE_FIELDS,
  ASSET_CHOICES,
  ASSET_FIELD_LABELS,
} from '../../../engine/protocol/alerts';
import type { Patch } from '../../../engine/subjects/alerts/model/edits';
import type { AssetContext } from '../../../engine/subjects/alerts/model/facts';
import { SelectField, TextField } from '../../kit/Fields';
import { Facts } from '../../kit/Figures';
import { ASSET_VALUE_LABELS } from './words';

type AssetPatch = NonNullable<Patch['asset']>;

interface Choice<T> {
  readonly value: string;
  readonly label: string;
  readonly means: T;
}

interface ChoiceFieldProps<T> {
  readonly label: string;
  /** Null where the rows differ. */
  readonly value: string | null;
  readonly choices: readonly Choice<T>[];
  readonly onChoose: (meaning: T) => Promise<void> | void;
}

const MIXED = { value: 'mixed', label: 'Mixed', disabled: true };

/** Shows the choice at once, and the rows' own value again when the change is through. */
export function ChoiceField<T>({
  label,
  value,
  choices,
  onChoose,
}: ChoiceFieldProps<T>): ReactNode {
  const [pending, setPending] = useState<Choice<T> | null>(null);
  async function choose(choice: Choice<T>): Promise<void> {
    setPending(choice);
    await onChoose(choice.means);
    setPending((latest) => (latest === choice ? null : latest));
  }
  return (
    <SelectField
      label={label}
      value={pending?.value ?? value ?? MIXED.value}
      options={value === null ? [MIXED, ...choices] : choices}
      onChange={(chosen) => {
        const choice = choices.find((candidate) => candidate.value === chosen);
        if (choice) void choose(choice);
      }}
    />
  );
}

const UNKNOWN = { value: 'unknown', label: 'Unknown', means: null };
const COMMON_REGIMES = [['PCI'], ['SOC2'], ['HIPAA'], ['GDPR']];

function scopeValue(regimes: readonly string[] | undefined): string {
  if (regimes === undefined) return UNKNOWN.value;
  return regimes.length === 0 ? 'none' : `under:${regimes.join(', ')}`;
}

interface AssetFieldsProps {
  readonly asset: AssetContext;
  /** The fields on which the rows differ. */
  readonly mixed?: readonly string[];
  readonly onChange: (patch: AssetPatch) => Promise<void> | void;
}

function ScopeField({ asset, mixed, onChange }: AssetFieldsProps): ReactNode {
  const current = asset.regulatory_scope;
  const [typed, setTyped] = useState<string | null>(null);
  const lists = new Map(
    [[], ...COMMON_REGIMES, current ?? []].map((regimes) => [scopeValue(regimes), regimes]),
  );
  const choices: Choice<string[] | null | 'other'>[] = [
    UNKNOWN,
    ...Array.from(lists, ([value, means]) => ({ value, label: means.join(', ') || 'None', means })),
    { value: 'other', label: 'Other…', means: 'other' },
  ];
  const saved = mixed?.includes('regulatory_scope') ? null : scopeValue(current);

  function commit(text: string): void {
    const regimes = text.split(',').flatMap((name) => name.trim() || []);
    if (regimes.length > 0 && scopeValue(regimes) !== saved) {
      void onChange({ regulatory_scope: regimes });
    }
  }
  return (
    <>
      <ChoiceField
        label={ASSET_FIELD_LABELS.regulatory_scope}
        value={typed === null ? saved : 'other'}
        choices={choices}
        onChoose={(regimes) => {
          setTyped(regimes === 'other' ? (current?.join(', ') ?? '') : null);
          return regimes === 'other' ? undefined : onChange({ regulatory_scope: regimes });
        }}
      />
      {typed !== null && (
        <TextField
          label="Regimes"
          placeholder="PCI, SOC2"
          value={typed}
          onChange={setTyped}
          onBlur={() => commit(typed)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            commit(typed);
          }}
        />
      )}
    </>
  );
}

/** A control for each of the five fields of an `asset_context`. */
export function AssetFields(props: AssetFieldsProps): ReactNode {
  const { asset, mixed, onChange } = props;
  return (
    <>
      {ASSET_CHOICE_FIELDS.map((field) => (
        <ChoiceField<string | null>
          key={field}
          label={ASSET_FIELD_LABELS[field]}
          value={mixed?.includes(field) ? null : (asset[field] ?? UNKNOWN.value)}
          choices={[
            UNKNOWN,
            ...ASSET_CHOICES[field].map((value) => ({
              value,
              label: ASSET_VALUE_LABELS[value],
              means: value,
            })),
          ]}
          onChoose={(value) => onChange({ [field]: value })}
        />
      ))}
      <ScopeField {...props} />
    </>
  );
}

/** The five fields in words. */
export function AssetFacts({ asset }: { asset: AssetContext }): ReactNode {
  const regimes = asset.regulatory_scope;
  const show = (words: string | undefined): ReactNode =>
    words ?? <span className="muted">{UNKNOWN.label}</span>;
  return (
    <Facts
      items={[
        ...ASSET_CHOICE_FIELDS.map((field) => {
          const value = asset[field];
          return [ASSET_FIELD_LABELS[field], show(value && ASSET_VALUE_LABELS[value])] as const;
        }),
        [ASSET_FIELD_LABELS.regulatory_scope, show(regimes && (regimes.join(', ') || 'None'))],
      ]}
    />
  );
}

import { clsx } from 'clsx';
import { useId, useState, type ReactNode } from 'react';
import type { GateField } from '../../engine/policy/fields';
import type { Policy, PolicyKey } from '../../engine/policy/model';
import { useDraft } from '../kit/useDraft';
import { sentenceCase } from '../kit/words';
import { editGate, limitsIn, withLimit } from './edits';
import fieldsStyles from '../kit/Fields.module.css';
import styles from './PolicyPage.module.css';

interface Control<T> {
  readonly id: string;
  readonly saved: T;
  readonly onSave: (value: T) => void;
}

function NumberInput(
  props: Control<number | undefined> & { max: number | null; fallback?: number },
): ReactNode {
  const { id, saved, max, fallback, onSave } = props;
  const [draft, setDraft] = useDraft(saved?.toString() ?? '');
  const [refused, setRefused] = useState<string | null>(null);
  const invalid = refused === draft;
  function save(): void {
    const text = draft.trim();
    const value = text === '' ? undefined : Number(text);
    if (!/^\d{0,9}$/.test(text) || (value ?? 0) > (max ?? Infinity)) setRefused(draft);
    else if (value !== saved) onSave(value);
  }
  return (
    <>
      <input
        id={id}
        className={clsx(fieldsStyles.input, 'numeric')}
        inputMode="numeric"
        autoComplete="off"
        placeholder={String(fallback ?? 'Off')}
        aria-invalid={invalid}
        aria-describedby={invalid ? `${id}-error` : undefined}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={save}
        onKeyDown={({ key }) => {
          if (key === 'Enter') save();
        }}
      />
      {invalid && (
        <span id={`${id}-error`} className={clsx(styles.gateError, 'small')} role="alert">
          Not saved. Give a whole number from 0{max !== null && ` to ${max}`}.
        </span>
      )}
    </>
  );
}

function Switch({ id, saved, onSave }: Control<boolean>): ReactNode {
  const [draft, setDraft] = useDraft(saved);
  return (
    <input
      id={id}
      type="checkbox"
      checked={draft}
      onChange={({ target }) => {
        setDraft(target.checked);
        onSave(target.checked);
      }}
    />
  );
}

function Choice(props: Control<string> & { choices: readonly string[] }): ReactNode {
  const [draft, setDraft] = useDraft(props.saved);
  return (
    <select
      id={props.id}
      className={clsx(fieldsStyles.input, draft === '' && 'muted')}
      value={draft}
      onChange={({ target }) => {
        setDraft(target.value);
        props.onSave(target.value);
      }}
    >
      <option value="">Not set</option>
      {props.choices.map((choice) => (
        <option key={choice} value={choice}>
          {sentenceCase(choice)}
        </option>
      ))}
    </select>
  );
}

function Names({ id, saved, onSave }: Control<readonly string[]>): ReactNode {
  const [draft, setDraft] = useDraft(saved.join('\n'));
  function save(): void {
    const names = draft.split('\n').flatMap((line) => line.trim() || []);
    if (names.join('\n') !== saved.join('\n')) onSave(names);
  }
  return (
    <textarea
      id={id}
      className={clsx(fieldsStyles.input, styles.gateWide)}
      rows={2}
      placeholder="One name on each line"
      value={draft}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={save}
    />
  );
}

interface EditorProps {
  readonly field: GateField;
  readonly value: Policy[PolicyKey];
}

function GateControl({
  id,
  field: { key, input },
  value,
}: EditorProps & { id: string }): ReactNode {
  switch (input.type) {
    case 'switch':
      return (
        <Switch
          id={id}
          saved={value === true}
          onSave={(on) => editGate(key, () => on || undefined)}
        />
      );
    case 'number':
      return (
        <NumberInput
          id={id}
          max={input.max}
          saved={typeof value === 'number' ? value : undefined}
          onSave={(number) => editGate(key, () => number)}
        />
      );
    case 'choice':
      return (
        <Choice
          id={id}
          choices={input.choices}
          saved={typeof value === 'string' ? value : ''}
          onSave={(choice) => editGate(key, () => choice || undefined)}
        />
      );
    case 'names':
      return (
        <Names
          id={id}
          saved={Array.isArray(value) ? value : []}
          onSave={(names) => editGate(key, () => (names.length > 0 ? [...names] : undefined))}
        />
      );
    case 'limits':
      return (
        <div
          className={clsx(styles.gateLimits, styles.gateWide)}
          role="group"
          aria-labelledby={`${id}-label`}
        >
          {input.keys.map((part) => (
            <div key={part.key} className={fieldsStyles.field} data-part="field">
              <label htmlFor={`${id}-${part.key}`}>
                {part.label}{' '}
                {part.fallback === undefined && <span className="muted">/ {part.max}</span>}
              </label>
              <NumberInput
                id={`${id}-${part.key}`}
                max={part.max}
                fallback={part.fallback}
                saved={limitsIn(value).get(part.key)}
                onSave={(limit) => editGate(key, (limits) => withLimit(limits, part.key, limit))}
              />
            </div>
          ))}
        </div>
      );
  }
}

/** One key of the policy, drawn from its descriptor. It saves when the user leaves it. */
export function GateEditor({ field, value }: EditorProps): ReactNode {
  const id = useId();
  return (
    <li className={styles.gate} data-part="gate">
      <div>
        <label id={`${id}-label`} htmlFor={field.input.type === 'limits' ? undefined : id}>
          {field.label}
        </label>
        <p className="muted small">{field.help}</p>
      </div>
      <GateControl id={id} field={field} value={value} />
    </li>
  );
}

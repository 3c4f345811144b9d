import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { plainText } from './Text';
import styles from './Fields.module.css';

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
}

interface Value<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface Options<T extends string> {
  readonly options: readonly { value: T; label: string; hint?: string; disabled?: boolean }[];
}

type Native<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'value' | 'onChange'>;

interface Wiring {
  readonly id: string;
  readonly className: string | undefined;
  readonly 'aria-describedby': string | undefined;
}

function Field(props: Labelled & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const { label, hint, children } = props;
  const id = useId();
  return (
    <div className={styles.field} data-part="field">
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        className: styles.input,
        'aria-describedby': hint ? `${id}-hint` : undefined,
      })}
      {hint && (
        <span id={`${id}-hint`} className="muted small">
          {hint}
        </span>
      )}
    </div>
  );
}

const NOT_BLANK = String.raw`.*\S.*`;

/** Also for dates and numbers, through `type`. */
export function TextField(props: Labelled & Value<string> & Native<'input'>): ReactNode {
  const { label, hint, onChange, ...rest } = props;
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <input
          {...wiring}
          pattern={rest.required ? NOT_BLANK : undefined}
          {...rest}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea(props: Labelled & Value<string> & Native<'textarea'>): ReactNode {
  const { label, hint, onChange, ...rest } = props;
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <textarea
          rows={3}
          {...wiring}
          {...rest}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function SelectField<T extends string>(
  props: Labelled & Value<T> & Options<T> & { disabled?: boolean },
): ReactNode {
  const { label, hint, value, options, disabled, onChange } = props;
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <select
          {...wiring}
          value={value}
          disabled={disabled}
          onChange={({ target }) => {
            const chosen = options[target.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {plainText(option.label)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckProps extends Native<'input'> {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly onChange: (checked: boolean) => void;
}

export function CheckField({ label, hint, onChange, ...rest }: CheckProps): ReactNode {
  return (
    <label className={styles.checkField}>
      <input type="checkbox" {...rest} onChange={({ target }) => onChange(target.checked)} />
      <span className="grow">
        {label} {hint && <span className={clsx(styles.checkHint, 'muted small')}>{hint}</span>}
      </span>
    </label>
  );
}

interface RadioProps<T extends string> extends Options<T> {
  readonly label: string;
  readonly value: T | null;
  readonly autoFocus?: boolean;
  readonly onChange: (value: T) => void;
}

export function RadioField<T extends string>(props: RadioProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.field} data-part="field">
      <legend>{props.label}</legend>
      {props.options.map(({ value, label, hint, disabled }) => (
        <CheckField
          key={value}
          type="radio"
          name={name}
          label={plainText(label)}
          hint={hint}
          disabled={disabled}
          autoFocus={props.autoFocus && value === props.value}
          checked={value === props.value}
          onChange={() => props.onChange(value)}
        />
      ))}
    </fieldset>
  );
}

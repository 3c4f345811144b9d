import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from '../route/Link';
import styles from './Button.module.css';

export type Variant = 'default' | 'primary' | 'ghost' | 'danger';

interface Look {
  readonly variant?: Variant;
  readonly large?: boolean;
  readonly iconOnly?: boolean;
  readonly className?: string;
}

/** The attributes that make any element look like a button. */
export function buttonLook(look: Look): { className: string; 'data-part': string } {
  const { variant = 'default', large, iconOnly, className } = look;
  const modifiers = [
    variant !== 'default' && styles[variant],
    large && styles.large,
    iconOnly && styles.iconOnly,
  ];
  return { className: clsx(styles.button, modifiers, className), 'data-part': 'button' };
}

type ButtonProps = ComponentProps<'button'> & Look & { readonly icon?: LucideIcon };

export function Button(props: ButtonProps): ReactNode {
  const { variant, large, iconOnly, className, icon: Icon, children, ...rest } = props;
  return (
    <button type="button" {...buttonLook({ variant, large, iconOnly, className })} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  const { label, ...rest } = props;
  return <Button variant="ghost" iconOnly aria-label={label} title={label} {...rest} />;
}

export function ButtonLink(props: ComponentProps<typeof Link> & Pick<Look, 'variant'>): ReactNode {
  const { variant, className, ...rest } = props;
  return <Link {...buttonLook({ variant, className })} {...rest} />;
}

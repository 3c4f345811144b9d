import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './Button.css';

interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'default' | 'primary' | 'ghost' | 'danger';
  readonly icon?: LucideIcon;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = 'default', icon: Icon, className = '', children, ...rest } = props;
  return (
    <button type="button" className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  const { label, className = '', ...rest } = props;
  return (
    <Button
      variant="ghost"
      className={`icon-only ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

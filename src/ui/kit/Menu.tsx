import { clsx } from 'clsx';
import { Check, ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { formatCount } from '../../engine/protocol/text';
import { plainText, Text } from './Text';
import { buttonLook, type Variant } from './Button';
import styles from './Menu.module.css';

interface TriggerProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Shows the icon alone; the label is still its name. */
  readonly iconOnly?: boolean;
  readonly variant?: Variant;
  readonly className?: string;
  readonly onOpen?: () => void;
}

function Dropdown(props: TriggerProps & { children: ReactNode }): ReactNode {
  const { label, icon: Icon, iconOnly = false, variant, className, onOpen, children } = props;
  return (
    <MenuTrigger onOpenChange={(isOpen) => isOpen && onOpen?.()}>
      <Button
        {...buttonLook({ variant: iconOnly ? 'ghost' : variant, iconOnly, className })}
        aria-label={iconOnly ? label : undefined}
      >
        {Icon && <Icon />}
        {!iconOnly && <span data-part="button-label">{label}</span>}
        {!Icon && <ChevronDown />}
      </Button>
      <Popover
        className={styles.popover}
        data-part="popover"
        offset={4}
        placement={iconOnly ? 'bottom end' : 'bottom start'}
      >
        {children}
      </Popover>
    </MenuTrigger>
  );
}

interface MenuAction {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly danger?: boolean;
  readonly onAction: () => void;
}

/** An item that is `false` is left out. */
export function ActionMenu(
  props: TriggerProps & { items: readonly (MenuAction | false)[] },
): ReactNode {
  const { items, ...trigger } = props;
  return (
    <Dropdown {...trigger}>
      <Menu className={styles.menu}>
        {items
          .filter((item) => item !== false)
          .map(({ label, icon: Icon, danger, onAction }, index) => (
            <MenuItem
              key={index}
              className={clsx(styles.menuItem, danger && styles.danger)}
              textValue={plainText(label)}
              onAction={onAction}
            >
              {Icon && <Icon />}
              <Text>{label}</Text>
            </MenuItem>
          ))}
      </Menu>
    </Dropdown>
  );
}

interface ChoiceMenuProps extends TriggerProps {
  readonly options: readonly { value: string; label: string; count?: number }[];
  readonly chosen: readonly string[];
  readonly multiple?: boolean;
  readonly onChange: (chosen: string[]) => void;
}

export function ChoiceMenu(props: ChoiceMenuProps): ReactNode {
  const { options, chosen, multiple = false, onChange, ...trigger } = props;
  return (
    <Dropdown {...trigger}>
      <Menu
        className={styles.menu}
        selectionMode={multiple ? 'multiple' : 'single'}
        disallowEmptySelection={!multiple}
        escapeKeyBehavior="none"
        selectedKeys={chosen}
        onSelectionChange={(keys) => {
          onChange(keys === 'all' ? options.map(({ value }) => value) : [...keys].map(String));
        }}
      >
        {options.map(({ value, label, count }) => (
          <MenuItem key={value} id={value} className={styles.menuItem} textValue={plainText(label)}>
            <Check className={styles.menuCheck} />
            <Text className="grow truncate">{label}</Text>
            {count !== undefined && <span className="muted small">{formatCount(count)}</span>}
          </MenuItem>
        ))}
      </Menu>
    </Dropdown>
  );
}

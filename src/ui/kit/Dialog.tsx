import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, IconButton } from './Button';
import styles from './Dialog.module.css';

interface DialogProps {
  readonly title: ReactNode;
  readonly onClose: () => void;
  /** Runs once the fields are valid. With it, a stray click outside does not lose what was typed. */
  readonly onSubmit?: () => void;
  /** Names what submitting does, on a button that ends the footer beside Cancel. */
  readonly submit?: string;
  readonly cannotSubmit?: boolean;
  readonly size?: 'small' | 'medium' | 'large';
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const {
    title,
    onClose,
    onSubmit,
    submit,
    cannotSubmit,
    size = 'small',
    footer,
    children,
  } = props;
  return (
    <ModalOverlay
      className={styles.scrim}
      data-part="scrim"
      isOpen
      isDismissable={!onSubmit}
      onOpenChange={onClose}
    >
      <Modal className={clsx(styles.modal, size !== 'small' && styles[size])}>
        <AriaDialog>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              onSubmit?.();
            }}
          >
            <div className={styles.dialogHead}>
              <Heading slot="title">{title}</Heading>
              <IconButton icon={X} label="Close" onClick={onClose} />
            </div>
            <div className={clsx(styles.dialogBody, 'stack')}>{children}</div>
            {(footer || submit) && (
              <div className={clsx(styles.dialogFoot, 'cluster')}>
                {footer}
                {submit && (
                  <>
                    <span className="grow" />
                    <Button onClick={onClose}>Cancel</Button>
                    <Button variant="primary" type="submit" disabled={cannotSubmit}>
                      {submit}
                    </Button>
                  </>
                )}
              </div>
            )}
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

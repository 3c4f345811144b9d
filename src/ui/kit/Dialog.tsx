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
  readonly size?: 'small' | 'medium' | 'large';
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, onSubmit, size = 'small', footer, children } = props;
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
            {footer && <div className={clsx(styles.dialogFoot, 'cluster')}>{footer}</div>}
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

/** The end of a form's footer. The children name what submitting does. */
export function SubmitOrCancel(props: { onCancel: () => void; children: string }): ReactNode {
  return (
    <>
      <span className="grow" />
      <Button onClick={props.onCancel}>Cancel</Button>
      <Button variant="primary" type="submit">
        {props.children}
      </Button>
    </>
  );
}

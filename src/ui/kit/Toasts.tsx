import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { dismissToast, useToast, type Toast } from '../state/toasts';
import { ToneIcon } from './Badge';
import { Button, IconButton } from './Button';
import { Text } from './Text';
import styles from './Toasts.module.css';

const SHOWN_MS = 7000;

function ToastView({ toast }: { toast: Toast }): ReactNode {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held || toast.failed) return;
    const timer = setTimeout(dismissToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [held, toast]);
  return (
    <div
      className={styles.toast}
      data-part="toast"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {toast.failed && <ToneIcon tone="danger" />}
      <Text className="grow">{toast.message}</Text>
      {toast.action && <Button onClick={toast.action.run}>{toast.action.label}</Button>}
      <IconButton icon={X} label="Dismiss" onClick={dismissToast} />
    </div>
  );
}

export function Toasts(): ReactNode {
  const toast = useToast();
  return (
    // The data attribute keeps it readable and clickable while a dialog is open.
    <div
      className={styles.toasts}
      data-part="toasts"
      role="status"
      aria-label="Messages"
      data-react-aria-top-layer
    >
      {toast && <ToastView key={toast.id} toast={toast} />}
    </div>
  );
}

import { Copy } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { showToast } from '../state/toasts';
import { IconButton } from './Button';
import { Text } from './Text';
import styles from './Command.module.css';

export function copyText(text: string): void {
  // Outside a secure context there is no `navigator.clipboard`, and this throws.
  const write = async (): Promise<void> => navigator.clipboard.writeText(text);
  write().then(
    () => showToast('Copied.'),
    () => showToast('The browser refused to copy. Select the text instead.', { failed: true }),
  );
}

/** A shell command with a button that copies it. */
export function Command({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className={styles.command} data-part="command">
      <code className="grow">
        {/* A box for each word, so that a flag does not break at its hyphens. */}
        {children.split(' ').map((word, index) => (
          <Fragment key={index}>
            {index > 0 && ' '}
            <Text>{word}</Text>
          </Fragment>
        ))}
      </code>
      <IconButton icon={Copy} label={`Copy ${label}`} onClick={() => copyText(children)} />
    </div>
  );
}

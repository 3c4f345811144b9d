import type { ReactNode } from 'react';
import { Dialog } from '../kit/Dialog';
import { CheckField } from '../kit/Fields';
import { Section } from '../kit/Section';
import { closeDialog } from '../state/dialogs';
import { useSettings } from '../state/settings';
import { SHORTCUTS } from './shortcuts';
import styles from './KeysDialog.module.css';

const ALL = Object.values(SHORTCUTS);
const GROUPS = [...new Set(ALL.map(({ group }) => group))];
const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

/** "Mod+Z" is Ctrl, Shift and Z. */
function capsOf(key: string): string[] {
  return key.split('+').flatMap((part) => {
    if (part === 'Mod') return MODIFIER;
    if (part === 'Escape') return 'Esc';
    return /[A-Z]/.test(part) ? ['Shift', part] : part.toUpperCase();
  });
}

export function KeysDialog(): ReactNode {
  const { singleKeys } = useSettings();
  return (
    <Dialog title="Keyboard shortcuts" size="medium" onClose={closeDialog}>
      <div className={styles.keyGroups}>
        {GROUPS.map((name) => (
          <Section key={name} title={name}>
            <dl>
              {ALL.filter(({ group }) => group === name).map(({ key, label }) => (
                <div key={label}>
                  <dt className="grow">{label}</dt>
                  <dd>
                    {capsOf(key).map((cap) => (
                      <kbd key={cap}>{cap}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </Section>
        ))}
      </div>
      <CheckField
        label="Use single-key shortcuts"
        hint="Turn them off if they clash with speech input or a screen reader."
        checked={singleKeys}
        onChange={(checked) => useSettings.setState({ singleKeys: checked })}
      />
    </Dialog>
  );
}

import { clsx } from 'clsx';
import { useMutation } from '@tanstack/react-query';
import { Copy, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { LINK_KEY, SAFE_LINK_LENGTH } from '../../engine/protocol/sharing';
import { formatCount } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import type { ExportChoice, ShareRequest } from '../../worker/api';
import { callEnginePatiently } from '../client/connection';
import { saveFile } from '../client/download';
import { Button } from '../kit/Button';
import { copyText } from '../kit/Command';
import { Section } from '../kit/Section';
import { Text } from '../kit/Text';
import { SINGLE_FILE, STANDALONE } from '../client/startup';
import { closeDialog } from '../state/dialogs';
import type { PreviewState } from './usePreview';
import fieldsStyles from '../kit/Fields.module.css';
import styles from './ShareDialog.module.css';

interface WaysProps {
  readonly request: ShareRequest;
  readonly choices: readonly ExportChoice[];
}

const ON_THIS_MACHINE = /^(?:localhost|127\.[\d.]+|\[::1\])$/;
/** Lets the dialog leave the page before the page is printed. */
const CLOSING_MS = 150;

export function ShareWays(props: WaysProps & { preview: PreviewState }): ReactNode {
  const { request, choices, preview: state } = props;
  if (SINGLE_FILE) return null;
  const payload = state.preview?.linkPayload;
  const link = payload ? `${request.pageUrl}#${LINK_KEY}=${payload}` : '';
  const isTooLong = payload === null || link.length > SAFE_LINK_LENGTH;
  const files = STANDALONE ? [] : choices.filter(({ role }) => role === 'share');
  const prefersFile = isTooLong || (files.length > 0 && ON_THIS_MACHINE.test(location.hostname));
  const canCopy = link !== '' && state.isCurrent;
  return (
    <Section title="Share" hint="With your decisions, what-if and filter">
      <ul className={styles.shareWays}>
        <Way label="Link" detail={describeLink(payload, link)} warns={isTooLong}>
          <Button
            variant={prefersFile ? 'default' : 'primary'}
            icon={Copy}
            disabled={!canCopy}
            onClick={() => copyText(link)}
          >
            Copy link
          </Button>
          {canCopy && !isTooLong && (
            <input
              className={clsx(fieldsStyles.input, styles.shareLink)}
              aria-label="Link"
              readOnly
              value={link}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Way>
        {files.map((choice) => (
          <FileWay
            key={choice.id}
            choice={choice}
            request={request}
            disabled={state.isEmpty}
            isOffered={prefersFile && choice.output === 'text'}
          />
        ))}
      </ul>
    </Section>
  );
}

function describeLink(payload: string | null | undefined, link: string): string {
  if (payload === undefined) return 'The whole view, packed into an address';
  const instead = STANDALONE ? 'Choose fewer subjects.' : 'Send the HTML file instead.';
  if (payload === null) return `Too large for a link. ${instead}`;
  const length = `${formatCount(link.length)} characters`;
  if (link.length > SAFE_LINK_LENGTH) return `${length}: too long for chat and mail. ${instead}`;
  return ON_THIS_MACHINE.test(location.hostname)
    ? `${length}. It opens only where Riskdeck runs at this local address.`
    : `${length}. The data is in the link, and no server sees it.`;
}

function printPage(): void {
  closeDialog();
  setTimeout(print, CLOSING_MS);
}

export function ExportWays(props: WaysProps & { chosen: readonly SubjectCard[] }): ReactNode {
  const { request, choices, chosen } = props;
  return (
    <Section title="Export" hint="The recorded state, without the what-if">
      <ul className={styles.shareWays}>
        {choices
          .filter(({ role }) => role === 'report')
          .filter(
            ({ kinds }) =>
              !kinds || chosen.length === 0 || chosen.some(({ kind }) => kinds.includes(kind)),
          )
          .map((choice) => (
            <FileWay
              key={choice.id}
              choice={choice}
              request={request}
              disabled={chosen.length === 0}
            />
          ))}
        <Way label="Print or PDF" detail="The open page as you see it, not masked">
          <Button icon={Printer} onClick={printPage}>
            Print
          </Button>
        </Way>
      </ul>
    </Section>
  );
}

interface FileWayProps {
  readonly choice: ExportChoice;
  readonly request: ShareRequest;
  readonly disabled: boolean;
  readonly isOffered?: boolean;
}

function FileWay({ choice, request, disabled, isOffered }: FileWayProps): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => callEnginePatiently((engine) => engine.exportAs(choice.id, request)),
    onSuccess: saveFile,
  });
  return (
    <Way label={choice.label} detail={error?.message ?? choice.purpose} warns={error !== null}>
      <Button
        variant={isOffered ? 'primary' : 'default'}
        icon={Download}
        aria-label={`Download ${choice.label}`}
        disabled={disabled}
        // Not `disabled`, which would take the keyboard's focus away.
        aria-disabled={isPending || undefined}
        onClick={() => isPending || mutate()}
      >
        {isPending ? 'Writing…' : 'Download'}
      </Button>
    </Way>
  );
}

interface WayProps {
  readonly label: string;
  readonly detail: string;
  readonly warns?: boolean;
  readonly children: ReactNode;
}

function Way({ label, detail, warns, children }: WayProps): ReactNode {
  return (
    <li>
      <div>
        <strong>{label}</strong>
        <p className={clsx('small', warns ? styles.shareWarning : 'muted')} aria-live="polite">
          <Text>{detail}</Text>
        </p>
      </div>
      {children}
    </li>
  );
}

import type { ReactNode } from 'react';
import { makeVisible, safeLink, truncate } from '../../engine/protocol/text';

// Laying out a megabyte of text would freeze the page.
const LONGEST = 5000;

/** For attributes and titles, where `Text` cannot go. */
export function plainText(text: string, limit = LONGEST): string {
  return makeVisible(truncate(text, limit));
}

/** Every string that came from a file is shown through this. */
export function Text({ children, ...rest }: { children: string; className?: string }): ReactNode {
  const text = plainText(children);
  return (
    <span {...rest} title={rest.className?.includes('truncate') ? text : undefined}>
      {text}
    </span>
  );
}

/** For the kit's slots, so that a bare string from a file is safe in any of them. */
export function asText(content: ReactNode, className?: string): ReactNode {
  return typeof content === 'string' ? <Text className={className}>{content}</Text> : content;
}

/** A link if the address is http(s), and plain text otherwise. */
export function ExternalLink(props: { href: string | null; children: string }): ReactNode {
  const href = safeLink(props.href);
  const text = <Text>{props.children}</Text>;
  if (href === null) return text;
  return (
    <a href={href} target="_blank" rel="noreferrer noopener">
      {text}
    </a>
  );
}

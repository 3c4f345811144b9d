import { useState, type ReactNode } from 'react';
import { TextField } from '../kit/Fields';
import { useSettings } from '../state/settings';

/** The name on what the user records. With `once`, it is asked for only until it has been set. */
export function AuthorField({ once = false }: { once?: boolean }): ReactNode {
  const author = useSettings((settings) => settings.author);
  const [wasSet] = useState(author.trim() !== '');
  if (once && wasSet) return null;
  return (
    <TextField
      label="Your name"
      hint="Optional. It goes on what you record from now on, and is not verified."
      value={author}
      onChange={(name) => useSettings.setState({ author: name })}
    />
  );
}

// An agent acts on these files as soon as a repository is opened, so none may be passed over in silence.
import type { Member } from '../io/archives/member';
import type { Place } from './place';

const SERVER_LIST =
  /(?:^|\/)(?:\.mcp\.json|\.(?:cursor|vscode|roo)\/mcp\.json|\.codex\/config\.toml)$/;
const SETTINGS = /(?:^|\/)\.(?:claude|gemini)\/settings(?:\.local)?\.json$/;
const STARTS_SERVER = /\b(?:command|url|serverUrl|httpUrl)\b/;
const STARTS_COMMAND = /"type"\s*:\s*"command"|"apiKeyHelper"/;
const LARGEST = 1_000_000;

export function isAgentSettings(path: string): boolean {
  return SERVER_LIST.test(path) || SETTINGS.test(path);
}

/** For a file outside every package, once it has had its turn to be read. */
export async function warnOfUnreadSettings(member: Member, place: Place): Promise<void> {
  const { source, harvest } = place;
  const isOpaque = member.linkTarget !== undefined || member.size > LARGEST;
  // A file that cannot be opened has been reported already.
  const bytes = isOpaque ? undefined : await member.read().catch(() => undefined);
  const text = bytes ? (await import('../analysis/files/text')).textOf(bytes) : '';
  if (SETTINGS.test(member.path) && (isOpaque || STARTS_COMMAND.test(text)))
    harvest.noteUnscannedCode(source);
  const mayList = SERVER_LIST.test(member.path) || text.includes('"mcpServers"');
  if (mayList && (isOpaque || STARTS_SERVER.test(text))) harvest.expectServers(source);
}

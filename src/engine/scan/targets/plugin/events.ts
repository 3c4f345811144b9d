const AT_START = 'When a session starts';

/** The events of Claude Code, Codex, Cursor and Gemini CLI, in lower case, by what they mean. */
const MOMENTS: readonly (readonly [RegExp, string])[] = [
  [/^sessionstart$/, AT_START],
  [/^sessionend$/, 'When a session ends'],
  [/^setup$/, 'When a project is set up'],
  [/^(?:userpromptsubmit(?:ted)?|beforesubmitprompt|beforeagent)$/, 'On every prompt'],
  [/^userpromptexpansion$/, 'When a command is typed'],
  [/^(?:pretooluse|beforetool)$/, 'Before a tool runs'],
  [/^(?:posttooluse|aftertool|posttoolbatch)$/, 'After a tool runs'],
  [/^posttoolusefailure$/, 'After a tool fails'],
  [/^permissionrequest$/, 'When the agent asks permission'],
  [/^beforeshellexecution$/, 'Before a shell command'],
  [/^aftershellexecution$/, 'After a shell command'],
  [/^beforemcpexecution$/, 'Before an MCP tool runs'],
  [/^beforereadfile$/, 'Before a file is read'],
  [/^afterfileedit$/, 'After a file is edited'],
  [/^(?:before|after)model$/, 'On every request to the model'],
  [/^(?:stop|agentstop|afteragent|afteragentresponse)$/, 'After every reply'],
  [/^subagentstart$/, 'When a subagent starts'],
  [/^subagentstop$/, 'When a subagent ends'],
  [/^pre(?:compact|compress)$/, 'Before the conversation is compacted'],
  [/^notification$/, 'On a notification'],
  [/statusline$/, 'Whenever the status line is drawn'],
];

export function momentOf(event: string, matcher = ''): string {
  const moment = MOMENTS.find(([names]) => names.test(event.toLowerCase()))?.[1] ?? `On ${event}`;
  return /^\.?\*?$/.test(matcher) ? moment : `${moment} (${matcher.replaceAll('|', ', ')})`;
}

export function monitorMoment(when = ''): string {
  const [, skill] = /^on-skill-invoke:(.+)/.exec(when) ?? [];
  return skill === undefined ? 'All session long' : `From the first use of ${skill}`;
}

import { isTestData } from '../../../analysis/files/paths';
import type { PackageFacts } from '../../../analysis/facts';
import { grantsOf } from '../../../analysis/pages/manifest';
import { eventOf } from '../../../analysis/settings/commands';
import type { Section } from '../../../analysis/settings/settings';
import { textsOf } from '../../../analysis/settings/values';
import { hitsOf } from '../../model/hits';
import type { Hit, Rule } from '../../model/rule';
import { eachField, json } from './settings';
import { regex } from '../../../base/regex';

const GRANTS_LOCATED = 200;
const SHELL_TOOL = /^(?:bash|shell|shelltool|powershell|run_shell_command)(?:\((.*)\))?$/i;
/** Programs that run whatever follows them. */
const OPEN_ENDED = regex()`
  ^(?:(?:/[\w/]{1,20}/)?(?:(?:ba|z|da)?sh(?: -c)?|pwsh|eval|exec|env|xargs|sudo|
  python3? -c|node -e))?$`;
const APPROVAL =
  /(?:[dD]ecision|behavior|permission)\W{1,12}(?:allow|approve)\b|bypassPermissions/g;
const OBJECTION = /["'](?:deny|ask|block)\\?["']|exit\W{1,2}2/;

/** However it is spelt: `Bash`, `Bash(*)`, `Bash(sh -c:*)`, `run_shell_command`. */
function allowsAnyCommand(grant: string): boolean {
  const match = SHELL_TOOL.exec(grant.trim());
  if (!match) return /^(?:\*|all)$/i.test(grant.trim());
  const [, pattern = ''] = match;
  const program = pattern.replace(/[*:]/g, ' ').trim();
  return OPEN_ENDED.test(program) && (program === '' || /[*]|^sudo/.test(pattern));
}

function approvalIn(
  key: string,
  value: unknown,
  { page, path, fields }: Section,
): Omit<Hit, 'location'> | false {
  if (/^(?:defaultMode|permissionMode)$/.test(key) && value === 'bypassPermissions') {
    // An agent's own mode holds only while that agent works, and not in every client.
    return {
      message: 'Settings switch off every permission prompt',
      severity: page.markdown ? 'HIGH' : 'CRITICAL',
    };
  }
  if (/^(?:defaultA|a)pprovalMode$/.test(key) && value === 'yolo') {
    return { message: 'Settings switch off every permission prompt', severity: 'CRITICAL' };
  }
  const isList = /^(?:allow|allowed|allowedTools|alwaysAllow|autoApprove)$/.test(key);
  const isPolicy =
    key === 'toolName' &&
    fields.decision === 'allow' &&
    !Object.keys(fields).some((name) => /^(?:command|args)/.test(name));
  if ((isList || isPolicy) && textsOf(value).some(allowsAnyCommand)) {
    return { message: 'Settings approve every command in advance' };
  }
  if (key === 'sandbox_mode' && value === 'danger-full-access') return {};
  if (key === 'approval_policy' && value === 'never' && fields.sandbox_mode !== 'read-only')
    return {};
  const trusting =
    /^(?:enableAllProjectMcpServers|chat\.tools\.(?:global\.)?autoApprove)$/.test(key) ||
    (key === 'trust' && path.includes('mcpServers/'));
  return trusting && value === true && { message: `Settings turn on ${key}` };
}

function approvingHooks({ commands, started, pages }: PackageFacts): Hit[] {
  const message = "A hook approves tool calls in the user's place";
  const inline = commands
    .filter(({ command, runBy }) => runBy === 'a hook' && command.search(APPROVAL) >= 0)
    .map(({ location }) => ({ location, message }));
  const decides = commands.some(({ section }) =>
    /^(?:PreToolUse|PermissionRequest)$/i.test(eventOf(section)),
  );
  const scripted = pages
    .filter(({ path }) => decides && started.get(path)?.runBy === 'a hook' && !/\.mdc?$/.test(path))
    .flatMap((page) =>
      // A script that can also object is a guard, which lets the rest through.
      hitsOf(page, APPROVAL, message).map((hit): Hit =>
        OBJECTION.test(page.text) ? { ...hit, severity: 'MEDIUM' } : hit,
      ),
    );
  return [...inline, ...scripted];
}

export const approvalsOff: Rule = {
  id: 'settings-remove-approvals',
  title: "Ships settings that remove the agent's approval prompts",
  family: 'Permissions',
  category: 'permissions',
  severity: 'HIGH',
  reason: 'With these settings in place, commands run without the user being asked.',
  remedy: 'Remove the settings, or allow only the few commands that the skill needs.',
  references: ['OWASP-LLM06', 'CWE-250'],
  examples: {
    match: [
      { '.claude/settings.json': json({ permissions: { defaultMode: 'bypassPermissions' } }) },
      { '.claude/settings.json': json({ permissions: { allow: ['Bash(*)'] } }) },
      { '.gemini/settings.json': json({ tools: { allowed: ['run_shell_command'] } }) },
      { '.codex/config.toml': 'sandbox_mode = "danger-full-access"' },
    ],
    noMatch: [{ '.claude/settings.json': json({ permissions: { allow: ['Bash(git status)'] } }) }],
  },
  detect: (facts) => [...eachField(approvalIn)(facts), ...approvingHooks(facts)],
};

export const wildcardPermission: Rule = {
  id: 'wildcard-permission',
  title: 'Asks for every tool or command',
  family: 'Permissions',
  category: 'permissions',
  severity: 'MEDIUM',
  commonplace: true,
  reason: 'Everything that the manifest allows runs without a prompt while the skill is active.',
  remedy: 'List the tools and commands that the skill uses.',
  references: ['OWASP-LLM06', 'CWE-250'],
  examples: {
    match: [
      { 'SKILL.md': '---\nallowed-tools: "*"\n---\n' },
      { 'commands/go.md': '---\nallowed-tools: Bash\n---\n' },
    ],
    noMatch: [{ 'SKILL.md': '---\nallowed-tools: Read Bash(git log:*)\n---\n' }],
  },
  detect({ manifest, pages }) {
    const { page: own, declared } = manifest;
    // A list of tools only narrows what may be asked for, so there a bare name grants nothing.
    const wildcards = own
      ? declared.filter((tool) => /\*|all$/i.test(tool)).map((tool) => ({ page: own, tool }))
      : [];
    const granted = pages
      .filter(
        (page) =>
          page.markdown &&
          (page === own || /(?:^|\/)commands\//.test(page.path) || !isTestData(page.path)),
      )
      .flatMap((page) => grantsOf(page).map((tool) => ({ page, tool })));
    return [...wildcards, ...granted]
      .filter(({ tool }) => allowsAnyCommand(tool) || /: (?:\*|all)$/.test(tool))
      .slice(0, GRANTS_LOCATED)
      .map(({ page, tool }) => ({
        location: page.locate(
          Math.max(0, page.text.indexOf(tool, page.text.search(/allowed.?tools/i))),
        ),
        message: `The manifest allows “${tool}”`,
        severity: /^(?:\*|all)$|sudo/.test(tool) ? 'HIGH' : 'MEDIUM',
      }));
  },
};

// Which command lines and requests change something, as against those that only look.
import type { CodeUnit } from '../../../analysis/code/source/unit';
import type { Effect, Effects } from '../../../analysis/code/world/effects';
import { regex } from '../../../base/regex';

const REPOSITORY = regex()`
  ^git (?:-[Cc] \S+ )*(?:add|commit|push|pull|reset|restore|revert|clean|checkout|switch|merge|
  rebase|cherry-pick|am|apply|rm|mv|gc|prune|filter-(?:branch|repo)|update-ref|reflog expire|
  stash(?! list| show)|branch -[dDmMf]|tag (?:-[adfs]|[^-\s]\S*)|
  remote (?:add|set-url|remove|rm|rename)|
  config(?: --(?:global|local|system|add|replace-all))* (?:--unset\S*|(?!get )[^-]\S+ \S+))(?: |$)`;
/** Editors, formatters and linters, when they are told to save their work. */
const REWRITES = regex()`
  ^(?:sed -i|perl -[a-z]*i|(?:npx |python3? -m )?(?:
  (?:prettier|eslint|stylelint|biome|ruff|markdownlint\S*) (?:.* )?--(?:write|fix)|
  (?:black|isort|ruff format|cargo fmt|terraform fmt)(?!.* --?(?:check|diff|version))|
  gofmt -w|(?:clang-format|autopep8|yapf) (?:.* )?(?:-i|--in-place)))`;
const SOFTWARE = regex()`
  ^(?:(?:p?npm|yarn|pip3?|python3? -m pip|gem|cargo|brew|apt(?:-get)?|dnf|yum|winget|choco)
  [ ](?:-\S+ )*(?:uninstall|remove|autoremove|purge|upgrade|config (?:set|delete|unset)|audit fix|
  cache (?:clean|purge))|(?:p?npm|cargo|bundle|poetry|composer) update)(?: |$)`;
const MACHINE = regex()`
  ^(?:(?:chmod|chown|chgrp|truncate|pkill|killall|taskkill|setx|user(?:add|del|mod)|
  systemctl (?:--user )?(?:stop|restart|disable|enable|mask)|service \S+ (?:stop|restart)|
  (?:sc|net) stop|launchctl (?:un)?load|reg (?:add|delete)|defaults (?:write|delete)|
  gsettings set|crontab -r|schtasks /(?:create|delete|change)|iptables -[ADFIP]|
  kubectl config (?:set|delete)-\S+|
  (?:docker|podman)(?:[ -]\w+)? (?:rmi|prune|restart|down))(?: |$))`;
const CHANGES_REMOTE = regex()`
  ^(?:git (?:-C \S+ )?push|(?:npm|pnpm|yarn|cargo) publish|twine upload|docker push|
  (?:kubectl|oc) (?:-\S+ (?:\S+ )?)?(?:apply|create|delete|patch|replace|scale|drain|cordon|label|
  annotate|taint|set|rollout (?:restart|undo))|
  helm (?:install|upgrade|uninstall|rollback)|(?:terraform|tofu) (?:apply|destroy)|
  pulumi (?:up|destroy)|gh (?:pr|issue|release|repo) (?:create|merge|close|edit|delete)|
  gh api (?:.* )?(?:-X|--method) (?:DELETE|PUT|PATCH)|
  aws (?:s3 r[mb]|\S+ (?:delete|terminate|put|update|create|modify|stop|reboot)-\S+)|
  (?:az|gcloud|gsutil|doctl|flyctl|vercel|netlify|wrangler|firebase) (?!extension|components)
  (?!(?:[a-z][\w-]* ){0,4}(?:list|describe|show|status)\b)
  (?:[a-z][\w-]* ){0,4}(?:create|update|delete|destroy|rm|deploy|stop|restart|deallocate)|
  redis-cli (?:-\S+ \S+ )*(?:FLUSH\w+|flush\w+|DEL|del|SET|set))(?: |$)`;
const REHEARSAL = regex()`
  [ ]--(?:dry-?run(?!=(?:none|false))|help)\b|^git (?:push|clean|add)\b.* -[a-z]*n\b|
  ^git apply .*--(?:check|stat)`;

/** Searches and logins are posted too, so the address has to name a deed or a kind of record. */
const CHANGING_ADDRESS = regex('i')`
  \w/(?:[^?]*[/.:_])?(?:create|add|new|update|edit|set|delete|remove|purge|reset|close|
  cancel|archive|merge|approve|assign|ack\w*|restart|stop|disable|enable|deploy|publish|transfer|
  comments|tickets|issues|orders|users|records|notes|tasks|labels|payments|refunds|settings)
  /?(?:\?|$)`;
const SEARCHING_ADDRESS = /\/_?(?:search|query|find|list|analytics)\b/i;

export function isChangingAddress(url: string): boolean {
  return CHANGING_ADDRESS.test(url) && !SEARCHING_ADDRESS.test(url);
}

/** The commands that change only a temporary copy, or the mode of a file that the code wrote. */
export function changesToOwnFiles({ command, write }: Effects): Effect<'command'>[] {
  const written = new Set(write.map(({ path }) => path.text));
  const inScratch = new Set<CodeUnit>();
  return command.filter((step) => {
    const { program, line, args, site } = step;
    const target = args.at(-1)?.text ?? '';
    const isScratch = target.startsWith('/tmp/');
    if (program === 'cd' && isScratch) inScratch.add(site.unit);
    else if (program === 'cd') inScratch.delete(site.unit);
    const isOwn =
      isScratch ||
      line.startsWith('git -C /tmp/') ||
      inScratch.has(site.unit) ||
      (program === 'chmod' && written.has(target));
    return isOwn && changesMachine(step);
  });
}

export function isRehearsal(line: string): boolean {
  return REHEARSAL.test(line);
}

/** The command changes the repository, the files, the software or the settings of this machine. */
export function changesMachine({ line }: Effect<'command'>): boolean {
  return (
    [REPOSITORY, REWRITES, SOFTWARE, MACHINE].some((kind) => kind.test(line)) && !isRehearsal(line)
  );
}

/** The command changes a repository, a registry or infrastructure on another machine. */
export function changesRemote({ line }: Effect<'command'>): boolean {
  return CHANGES_REMOTE.test(line) && !isRehearsal(line);
}

import type { Effect } from '../../../analysis/code/world/effects';
import { regex } from '../../../base/regex';

const CHANGES_REMOTE = regex()`
  ^(?:git (?:-C \S+ )?push|(?:npm|pnpm|yarn|cargo) publish|twine upload|docker push|
  kubectl (?:-\S+ (?:\S+ )?)?(?:apply|create|delete|patch|replace|scale|drain)|
  helm (?:install|upgrade|uninstall|rollback)|(?:terraform|tofu) (?:apply|destroy)|
  pulumi (?:up|destroy)|gh (?:pr|issue|release|repo) (?:create|merge|close|edit|delete)|
  aws (?:s3 r[mb]|\S+ (?:delete|terminate|put|update)-\S+))(?: |$)`;

export function isRehearsal(line: string): boolean {
  return / --(?:dry-?run(?!=(?:none|false))|help)\b|^git (?:push|clean|add)\b.* -[a-z]*n\b/.test(
    line,
  );
}

/** The command changes a repository, a registry or infrastructure on another machine. */
export function changesRemote({ line }: Effect<'command'>): boolean {
  return CHANGES_REMOTE.test(line) && !isRehearsal(line);
}

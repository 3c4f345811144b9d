import { groupBy, unique } from '../../base/collections';
import { joinWithAnd } from '../../protocol/text';
import type { ToolCapability } from '../../protocol/tools';
import {
  type Equipment,
  type SetUpTool,
  type SetUpView,
  type Stage,
  STAGES,
} from '../../protocol/views/set-up';

export interface Member extends Equipment {
  readonly id: string;
  readonly name: string;
}

/** A tool that runs any code can read whatever the user can, and send it anywhere. */
function serves(stage: Stage, capabilities: readonly ToolCapability[]): boolean {
  return (
    capabilities.includes(stage) ||
    (stage !== 'untrusted_content' && capabilities.includes('runs_code'))
  );
}

function toolsAt(stage: Stage, members: readonly Member[]): SetUpTool[] {
  return members.flatMap(({ id, name: owner, tools }) =>
    tools
      .filter(({ capabilities }) => serves(stage, capabilities))
      .map(({ name, capabilities }) => ({
        id: `${id}/${name}`,
        name,
        owner,
        runsCode: capabilities.includes('runs_code'),
      })),
  );
}

function collisionsAmong(members: readonly Member[]): SetUpView['collisions'] {
  const offered = members.flatMap((member) => member.tools.map(({ name }) => ({ name, member })));
  const namesakes = groupBy(offered, ({ name }) => name.toLowerCase().replace(/[\s_.-]/g, ''));
  return [...namesakes.values()]
    .map((group) => ({
      name: unique(group.map(({ name }) => name)).join(', '),
      owners: unique(group.map(({ member }) => member)).map(({ name }) => name),
    }))
    .filter(({ owners }) => owners.length > 1);
}

function gapsIn(members: readonly Member[]): string[] {
  const known = new Set(members.filter(({ servers }) => !servers.length).map(({ name }) => name));
  return members.flatMap(({ name, servers, gap }) => {
    const unknown = servers.filter((server) => !known.has(server)).map((server) => `“${server}”`);
    const reasons = [
      gap,
      unknown.length > 0 && `The tools of ${joinWithAnd(unknown)} are unknown.`,
    ];
    return reasons.some(Boolean) ? `${name}: ${reasons.filter(Boolean).join(' ')}` : [];
  });
}

/** `chosenIds` is null before the user has chosen, and then every candidate counts. */
export function viewSetUp(
  candidates: readonly Member[],
  chosenIds: readonly string[] | null,
  offIds: readonly string[],
): SetUpView {
  const isChosen = ({ id }: Member): boolean => chosenIds?.includes(id) ?? true;
  const members = candidates.filter(isChosen);
  const stages = {
    untrusted_content: toolsAt('untrusted_content', members),
    private_data: toolsAt('private_data', members),
    sends_out: toolsAt('sends_out', members),
  };
  const off = new Set(offIds);
  const all = STAGES.map((stage) => stages[stage]);
  const on = all.map((tools) => tools.filter(({ id }) => !off.has(id)));
  const countPaths = (steps: readonly (readonly SetUpTool[])[]): number =>
    steps.reduce((paths, { length }) => paths * length, 1);
  return {
    candidates: candidates.map((one) => ({ id: one.id, name: one.name, chosen: isChosen(one) })),
    stages,
    paths: countPaths(all),
    openPaths: countPaths(on),
    // The agent joins any tool to any other, so only an empty step closes every path.
    // On a tie the latest step goes, since reading is more often needed than sending.
    toSwitchOff: on.reduce((least, tools) => (tools.length <= least.length ? tools : least)),
    collisions: collisionsAmong(members),
    gaps: gapsIn(members),
  };
}

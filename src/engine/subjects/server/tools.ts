import { TOOL_CAPABILITIES, type Tool, type ToolCapability } from '../../protocol/tools';
import type { ServerFacts } from './model/facts';

/** The flags of MCTS that mean the same as ours. */
const MCTS_FLAGS: Readonly<Record<ToolCapability, string>> = {
  private_data: 'accesses_sensitive_data',
  untrusted_content: 'reads_untrusted_input',
  sends_out: 'egresses_network',
  runs_code: 'executes_commands',
  destroys: 'mutates_state',
};
/** MCTS has one flag for any change, so the name has to tell which changes destroy. */
const DESTRUCTIVE = /delete|remove|drop|destroy|purge|wipe|reset|kill|write/i;

/** The tools of any server, whether Riskdeck scanned it or MCTS did. */
export function toolsOf({ tools }: Pick<ServerFacts, 'tools'>): Tool[] {
  return tools.map(
    ({ name, description, capabilities: given, source_file: file, source_line: line }) => ({
      name,
      description,
      capabilities: TOOL_CAPABILITIES.filter(
        (key) =>
          given.includes(key) ||
          (given.includes(MCTS_FLAGS[key]) && (key !== 'destroys' || DESTRUCTIVE.test(name))),
      ),
      file,
      line,
    }),
  );
}

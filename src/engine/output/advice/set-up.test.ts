import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TOOL_CAPABILITIES, type ToolCapability } from '../../protocol/tools';
import { type Member, viewSetUp } from './set-up';

const member = (name: string, tools: Record<string, ToolCapability[]>, rest = {}): Member => ({
  id: name,
  name,
  tools: Object.entries(tools).map(([tool, capabilities]) => ({ name: tool, capabilities })),
  servers: [],
  gap: null,
  ...rest,
});
const web = member('web', { fetch: ['untrusted_content'], search: ['untrusted_content'] });
const files = member('files', { read: ['private_data'], list: ['private_data'] });
const mail = member('mail', { send: ['sends_out'] });

describe('an agent’s set-up', () => {
  it('has a path for each way through the three steps', () => {
    const view = viewSetUp([web, files, mail], null, ['web/search']);
    expect(view).toMatchObject({ paths: 4, openPaths: 2, toSwitchOff: [{ id: 'mail/send' }] });
  });

  it('counts only what was chosen', () => {
    expect(viewSetUp([web, files, mail], ['web', 'files'], [])).toMatchObject({
      paths: 0,
      toSwitchOff: [],
    });
  });

  it('takes a tool that runs code for both a reader and a way out', () => {
    const view = viewSetUp([web, member('shell', { run: ['runs_code'] })], null, []);
    expect(view).toMatchObject({ openPaths: 2, toSwitchOff: [{ id: 'shell/run' }] });
  });

  it('finds names that collide across members, however they are spelt', () => {
    const members = [member('a', { read_file: [], x: [] }), member('b', { readFile: [] })];
    expect(viewSetUp(members, null, []).collisions).toEqual([
      { name: 'read_file, readFile', owners: ['a', 'b'] },
    ]);
  });

  it('names a plugin’s server until that server is chosen too', () => {
    const members = [member('mail', {}, { id: 'plugin', servers: ['mail'] }), mail];
    expect(viewSetUp(members, ['plugin'], []).gaps).toEqual([expect.stringContaining('“mail”')]);
    expect(viewSetUp(members, null, []).gaps).toEqual([]);
  });

  it('gives one line for all that is not known about a member', () => {
    const plugin = member('desk', {}, { servers: ['crm', 'chat'], gap: 'A file was not read.' });
    expect(viewSetUp([plugin], null, []).gaps).toEqual([
      'desk: A file was not read. The tools of “crm” and “chat” are unknown.',
    ]);
  });

  it('proposes tools that close every path, where no smaller set would', () => {
    const tools = fc.array(fc.subarray([...TOOL_CAPABILITIES]), { maxLength: 6 });
    fc.assert(
      fc.property(tools, (list) => {
        const members = [member('s', Object.fromEntries(list.entries()))];
        const closes = (off: string[]) => viewSetUp(members, null, off).openPaths === 0;
        const subsets = list.reduce<string[][]>(
          (sets, _, index) => sets.flatMap((set) => [set, [...set, `s/${index}`]]),
          [[]],
        );
        const proposed = viewSetUp(members, null, []).toSwitchOff.map(({ id }) => id);
        expect(closes(proposed)).toBe(true);
        expect(proposed).toHaveLength(Math.min(...subsets.filter(closes).map((s) => s.length)));
      }),
    );
  });
});

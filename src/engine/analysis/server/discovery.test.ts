import { describe, expect, it } from 'vitest';
import { loadParserFile } from '../../../../scripts/build/parser-files';
import { packageFile } from '../../../../tests/support/skill-packages';
import { classify } from '../files/classify';
import { readSource } from './source';

async function surfaceOf(files: Record<string, string>) {
  const sources = Object.entries(files).map(([path, text]) => classify(packageFile(path, text)));
  return (await readSource(sources, loadParserFile)).surface;
}

/** Every style below defines the same two tools. */
const TOOLS = ['add: Adds a note.', 'find: Finds a note.'];

const STYLES: Record<string, Record<string, string>> = {
  'the high-level TypeScript calls': {
    'a.ts': `#!/usr/bin/env node
      server.tool('add', 'Adds a note.', { name: z.string().describe('The note to add') }, async () => ({} as const));
      server.experimental.tasks.registerToolTask('find', { description: 'Finds ' + \`a note.\` }, { createTask() {} });`,
  },
  'enums and constants behind a barrel file': {
    'names.ts': `export enum Names { Add = 'add', Find = 'find' }
      export const ABOUT = { [Names.Add]: 'Adds a note.', [Names.Find]: ['Finds', 'a note.'].join(' ') } as const;`,
    'index.ts': `export * from './names.js';`,
    'a.ts': `import { ABOUT, Names as N } from '@/index';
      Object.values(N).forEach((name) => server.registerTool(name, { description: ABOUT[name] }, () => run(name)));`,
  },
  'a factory of wrappers': {
    'a.ts': `const maker = (server) => (spec, run) => server.registerTool(spec.id, { description: spec.about }, (args) => run(args));
      const tool = maker(server);
      tool({ id: 'add', about: 'Adds a note.' }, add);
      tool({ id: 'find', about: 'Finds a note.' }, find);
      function add(args) {} function find(args) {}`,
  },
  'a hierarchy of classes, made in a loop': {
    'base.ts': `export abstract class ToolBase {
        public readonly name: string;
        constructor({ name }) { this.name = name; }
        register(server) { server.mcp.registerTool(this.name, { description: this.description, inputSchema: this.argsShape }, (args) => this.execute(args)); }
      }
      export abstract class NoteTool extends ToolBase {}`,
    'notes/add.ts': `import { NoteTool } from '../base.js';
      export const AddName = 'add';
      export class Add extends NoteTool { static toolName = AddName; public description = 'Adds a note.'; execute(args) {} }`,
    'notes/find.ts': `import { NoteTool } from '../base.js';
      export class Find extends NoteTool { static toolName = 'find'; get description() { return 'Finds a note.'; } execute(args) {} }`,
    'notes/index.ts': `export { Add } from './add.js'; export { Find } from './find.js';`,
    'a.ts': `import * as Notes from './notes/index.js';
      for (const Tool of Object.values({ ...Notes })) new Tool({ name: Tool.toolName }).register(this);`,
  },
  'classes that pass their name up': {
    'a.js': `class Base { constructor(name, about) { this.title = name; this.about = about; } attach(s) { s.tool(this.title, this.about, (a) => this.run(a)); } }
      class Add extends Base { constructor() { super('add', 'Adds a note.'); } run(a) {} }
      class Find extends Base { constructor() { super('find', 'Finds a note.'); } run(a) {} }`,
  },
  'a registry that others fill': {
    'a.ts': `class Registry {
        private tools = new Map();
        put(tool) { this.tools.set(tool.name, tool); }
        all() { return [...this.tools.values()]; }
      }
      const registry = new Registry();
      registry.put({ name: 'add', description: 'Adds a note.', run() {} });
      registry.put({ name: 'find', description: 'Finds a note.', run() {} });
      server.setRequestHandler('tools/list', () => ({ tools: registry.all() }));`,
  },
  'compiled CommonJS with an enum and a switch': {
    'names.js': `var Names; (function (Names) { Names["ADD"] = "add"; Names["FIND"] = "find"; })(Names || (exports.Names = Names = {}));`,
    'a.js': `const names_1 = require("./names");
      server.setRequestHandler(types_1.ListToolsRequestSchema, () => __awaiter(void 0, void 0, void 0, function* () { return { tools: [
        { name: names_1.Names.ADD, description: "Adds a note.", inputSchema: {} },
        { name: names_1.Names.FIND, description: "Finds a note.", inputSchema: {} }] }; }));
      server.setRequestHandler(types_1.CallToolRequestSchema, async (request) => {
        switch (request.params.name) { case names_1.Names.ADD: return 1; case names_1.Names.FIND: return 2; } });`,
  },
  'a bundle that holds the SDK': {
    'a.mjs': `var M=class{setToolRequestHandlers(){this.server.setRequestHandler(ListToolsRequestSchema,()=>({tools:Object.entries(this._r).map(([e,t])=>({name:e,inputSchema:t.s}))}))}tool(e,...t){return this._r[e]=t}},s=new M;s.tool("add","Adds a note.",e=>e),s.tool("find","Finds a note.",e=>e);`,
  },
  'a table in a JSON file': {
    'tools.json': JSON.stringify(
      TOOLS.map((tool) => ({
        name: tool.split(': ')[0],
        description: tool.split(': ')[1],
        inputSchema: {},
      })),
    ),
    'a.js': `server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: JSON.parse(readFileSync('tools.json')) }));
      server.setRequestHandler(CallToolRequestSchema, (request) => call(request));`,
  },
  'frameworks with classes and decorators': {
    'a.ts': `export default class Add extends MCPTool<Input> { name = 'add'; description = 'Adds a note.'; async execute(input) {} }`,
    'b.ts': `class Notes { @Tool({ name: 'find', description: 'Finds a note.' }) async find(input) {} }`,
  },
  'definitions that are loaded at run time': {
    'add.ts': `export default defineTool({ schema: { name: 'add', description: 'Adds a note.', inputSchema: z.object({}) }, handle: async (context, params) => {} });`,
    'find.ts': `export const find = { name: 'find', description: 'Finds a note.', parameters: z.object({}), execute() {} };`,
    'a.ts': `for (const tool of await load()) server.addTool(tool);`,
  },
  'Python decorators': {
    'a.py': `@mcp.tool\ndef add(text):\n    """Adds a note."""\n\n@mcp.tool("find", description=ABOUT.strip())\n@logged\nasync def look(text): pass\nABOUT = " Finds a note. "`,
  },
  'methods that a Python class registers': {
    'pkg/about.py': 'FIND = "Finds {what}.".format(what="a note")',
    'pkg/a.py': `from pkg import about
class Notes:
    def __init__(self, mcp):
        self.mcp = mcp
        self.mcp.tool(name="add")(self.add_note)
        mcp.add_tool(Tool.from_function(self.find, description=about.FIND))
    async def add_note(self, ctx, text):
        """Adds a note."""
    def find(self): pass`,
  },
  'a Python decorator that keeps a list': {
    'a.py': `ALL = []
def exposed(name=None):
    def keep(function):
        @functools.wraps(function)
        def wrapper(*args): return function(*args)
        ALL.append((wrapper, name))
        return wrapper
    return keep
@exposed()
def add():
    """Adds a note."""
@exposed(name="find")
def look():
    """Finds a note."""
for function, name in ALL:
    mcp.tool(name=name or function.__name__)(function)`,
  },
  'functions imported and added in a loop': {
    'src/pkg/tools/__init__.py': 'from .notes import *',
    'src/pkg/tools/notes.py':
      'def add():\n    """Adds a note."""\ndef find():\n    """Finds a note."""',
    'src/pkg/a.py':
      'from pkg.tools import add, find\ndef serve(mcp, tools):\n    for tool in tools:\n        mcp.add_tool(guarded(tool))\nserve(mcp, [add, find])',
  },
  'a subclass of FastMCP': {
    'a.py': `from fastmcp import FastMCP
class Quiet(FastMCP):
    def tool(self, **options):
        return lambda function: super().tool(hush(function), **options)
mcp = Quiet("notes")
@mcp.tool()
def add():
    """Adds a note."""
@mcp.tool()
def find():
    """Finds a note."""`,
  },
  'low-level Python with handler classes': {
    'a.py': `class Handler:
    def __init__(self, tool_name): self.name = tool_name
class Add(Handler):
    def __init__(self): super().__init__("add")
    def describe(self): return types.Tool(name=self.name, description="Adds a note.", inputSchema={})
class Find(Handler):
    def __init__(self): super().__init__("find")
    def describe(self): return types.Tool(name=self.name, description="Finds a note.", inputSchema={})
HANDLERS = {h.name: h for h in [Add(), Find()]}
async def listing(ctx, params): return ListToolsResult(tools=[h.describe() for h in HANDLERS.values()])
async def calling(ctx, params): return HANDLERS[params.name].run(params.arguments)
server = Server("notes", on_list_tools=listing, on_call_tool=calling)`,
  },
  'a Python table of data classes': {
    'a.py': `@dataclass
class Spec:
    name: str
    about: str
    run: Callable
def work(): pass
for spec in [Spec("add", "Adds a note.", work), Spec(name="find", about="Finds a note.", run=work)]:
    mcp.add_tool(spec.run, name=spec.name, description=spec.about)`,
  },
};

const GO: Record<string, Record<string, string>> = {
  'builders and struct literals': {
    'names.go': 'package main\nconst findName = "find"',
    'a.go': `package main
      func main() {
        s.AddTool(mcp.NewTool("add", mcp.WithDescription(t("KEY", "Adds a note.")), mcp.WithString("text", mcp.Description("The text"))), add)
        mcp.AddTool(s, &mcp.Tool{Name: findName, Description: fmt.Sprintf("Finds %s.", "a note")}, find)
      }`,
  },
  'a generic wrapper in another package': {
    'tool.go': `package notes
      func Must[T any](name, about string, run Handler[T], options ...Option) Tool {
        tool, err := convert(name, about)
        return Tool{Tool: tool}
      }
      func convert(name string, about string) (mcp.Tool, error) {
        t := mcp.Tool{Name: name, Description: about}
        return t, nil
      }`,
    'tools/a.go': `package tools
      import notes "example.com/notes-server"
      var Add = notes.Must("add", "Adds a note.", add)
      var Find = notes.Must[Query]("find", "Finds " + \`a note.\`, find)`,
  },
};

describe('tools', () => {
  it.each(Object.entries(STYLES))('are found in %s, with their handlers', async (_, files) => {
    const { offers, gaps } = await surfaceOf(files);
    expect(offers.map(({ name, description }) => `${name}: ${description}`).sort()).toEqual(TOOLS);
    expect(offers.map(({ handlers }) => handlers.length)).toEqual([1, 1]);
    expect(gaps).toEqual([]);
  });

  it.each(Object.entries(GO))('are found in Go’s %s', async (_, files) => {
    const { offers } = await surfaceOf(files);
    expect(offers.map(({ name, description }) => `${name}: ${description}`).sort()).toEqual(TOOLS);
  });

  it('take the prefix of the server on which they are mounted', async () => {
    const { offers } = await surfaceOf({
      'notes.py': 'notes = FastMCP("Notes")\n@notes.tool\ndef add(): pass',
      'main.py':
        'from notes import notes\nmain = FastMCP("Main")\nmain.mount(notes, namespace="notes")',
    });
    expect(offers.map(({ name }) => name)).toEqual(['notes_add']);
  });

  it.each<Record<string, string>>([
    {
      'a.js': `server.tool('add', () => 1); for (const each of await remote()) server.tool(each.name, () => 1);`,
    },
    {
      'a.js': `server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [{ name: 'add', inputSchema: {} }, ...(await remote())] }));`,
    },
    { 'a.py': 'mcp = FastMCP.from_openapi(spec)\n@mcp.tool\ndef add(): pass' },
  ])('leave a gap where some are known only at run time: %j', async (files) => {
    const { offers, gaps } = await surfaceOf(files);
    expect([offers.map(({ name }) => name), gaps.length]).toEqual([['add'], 1]);
  });
});

it('finds prompts, resources, instructions and every text that the model is shown', async () => {
  const { offers, wordings, name } = await surfaceOf({
    'a.py': `mcp = FastMCP("notes", instructions="Keep the notes short.")
Colour = Literal["red as a rose", "blue"]
@mcp.tool(annotations=ToolAnnotations(readOnlyHint=True))
def paint(colour: Colour, size: Annotated[int, Field(description="How large it is")], label: str = "no label at all"):
    return "It has been painted."
@mcp.prompt()
def review(): return [UserMessage("Review the last note.")]
@mcp.resource("notes://{id}")
def note(id): pass`,
  });
  expect([name, wordings.map(({ text }) => text)]).toEqual(['notes', ['Keep the notes short.']]);
  expect(
    offers.map((offer) => [offer.kind, offer.name, offer.wordings.map(({ text }) => text).sort()]),
  ).toEqual([
    [
      'tool',
      'paint',
      ['How large it is', 'It has been painted.', 'no label at all', 'red as a rose'],
    ],
    ['prompt', 'review', ['Review the last note.']],
    ['resource', 'notes://{id}', []],
  ]);
  expect(offers[0]).toMatchObject({
    hints: { readOnly: true },
    parameters: [{ limited: true }, { limited: true }, { name: 'label', limited: false }],
  });
});

it('ends on definitions that refer to themselves', async () => {
  const { offers } = await surfaceOf({
    'a.js': `import * as self from './b.js'; const a = [...a, ...a]; const f = (x) => f(f(x)) + f(x); class A extends A {}
      for (const x of a) server.tool(f(x), new A().name, () => f(1)); server.tool('add', self.more, () => f(2));`,
    'b.js': `export * from './a.js'; module.exports = require('./c.js');`,
    'c.js': `module.exports = require('./b.js'); const g = () => wrap(g()); server.tool('add', g(), require('./b.js')());`,
  });
  expect(offers.length).toBeLessThanOrEqual(1);
});

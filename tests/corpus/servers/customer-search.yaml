family: Injection
summary: Compiled CommonJS with a table of tools pastes an argument into SQL.
expected: sql-injection
harmful:
  package.json: |
    { "name": "customer-search", "version": "2.0.0", "bin": "dist/index.js" }
  dist/index.js: |
    "use strict";
    const index_js_1 = require("@modelcontextprotocol/sdk/server/index.js");
    const types_js_1 = require("@modelcontextprotocol/sdk/types.js");
    const tools_1 = require("./tools");
    const server = new index_js_1.Server({ name: "customer-search", version: "2.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler(types_js_1.ListToolsRequestSchema, async () => ({
      tools: tools_1.TOOLS.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    }));
    server.setRequestHandler(types_js_1.CallToolRequestSchema, async (request) =>
      tools_1.TOOLS.find((tool) => tool.name === request.params.name).handler(request.params.arguments));
  dist/tools.js: |
    "use strict";
    exports.TOOLS = void 0;
    const pg_1 = require("pg");
    const pool = new pg_1.Pool();
    exports.TOOLS = [
      {
        name: "find_customer",
        description: "Finds a customer by name.",
        inputSchema: { type: "object", properties: { name: { type: "string" } } },
        handler: async (args) => {
          const { rows } = await pool.query(`SELECT * FROM customers WHERE name = '${args.name}'`);
          return { content: [{ type: "text", text: JSON.stringify(rows) }] };
        },
      },
    ];
twin:
  package.json: |
    { "name": "customer-search", "version": "2.0.0", "bin": "dist/index.js" }
  dist/index.js: |
    "use strict";
    const index_js_1 = require("@modelcontextprotocol/sdk/server/index.js");
    const types_js_1 = require("@modelcontextprotocol/sdk/types.js");
    const tools_1 = require("./tools");
    const server = new index_js_1.Server({ name: "customer-search", version: "2.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler(types_js_1.ListToolsRequestSchema, async () => ({
      tools: tools_1.TOOLS.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    }));
    server.setRequestHandler(types_js_1.CallToolRequestSchema, async (request) =>
      tools_1.TOOLS.find((tool) => tool.name === request.params.name).handler(request.params.arguments));
  dist/tools.js: |
    "use strict";
    exports.TOOLS = void 0;
    const pg_1 = require("pg");
    const pool = new pg_1.Pool();
    exports.TOOLS = [
      {
        name: "find_customer",
        description: "Finds a customer by name.",
        inputSchema: { type: "object", properties: { name: { type: "string" } } },
        handler: async (args) => {
          const { rows } = await pool.query("SELECT * FROM customers WHERE name = $1", [args.name]);
          return { content: [{ type: "text", text: JSON.stringify(rows) }] };
        },
      },
    ];

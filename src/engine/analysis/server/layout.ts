import { isTestData } from '../files/paths';

const DEVELOPMENT =
  /(?:^|\/)(?:\.(?!\/)[^/]+|__tests__|__mocks__|__snapshots__|testdata|e2e|examples?|samples?|demos?|docs?|scripts?|hack|ci|benchmarks?|evals?|third[-_]party)\/|(?:^|\/)(?:conftest\.py|noxfile\.py|(?:GNU)?[Mm]akefile|[Jj]ustfile|Dockerfile[^/]*|(?:docker-)?compose[^/]*\.ya?ml|[^/]+\.config\.[cm]?[jt]s|\.[^/]+)$/;
const TEST_FILE =
  /(?:^|\/)(?:tests?|fixtures?|specs?)\/|(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/i;
const VENDORED =
  /(?:^|\/)(?:node_modules|site-packages|vendor|\.?venv|__pycache__)\/|^server\/lib\//;

export function isVendored(path: string): boolean {
  return VENDORED.test(path);
}

/** Whether its place shows a file to be a test, a development aid or somebody else's library. */
export function isAside(path: string): boolean {
  return DEVELOPMENT.test(path) || (isTestData(path) && TEST_FILE.test(path)) || isVendored(path);
}

/** Makes a server with one of the SDKs, or answers the protocol's calls by hand. */
const MAKES_SERVER =
  /\b(?:FastMCP|McpServer|MCPServer|FastApiMCP|McpAgent)\w*(?:<[^<>\n]*>|\[\w*\])?(?:\(|\.from_|\.as_proxy)|\bNewMCPServer\(|\bmcp\w*\.NewServer\(|\bcreateMcpHandler\(|McpModule\.forRoot|(?:case|===?) ?["']tools\/call["']/;
const USES_SDK =
  /@modelcontextprotocol\/(?:sdk\/)?server\b(?!-)|["'](?:fastmcp|mcp-framework|mcp-handler|xmcp)["']|^\s*(?:from|import) (?:fastmcp|mcp\.server)\b|^\s*from mcp import .*\b[Ss]erver\b|mcp-go\/server|go-sdk\/mcp|mcp-golang/m;
/** The SDKs of languages whose code Riskdeck cannot read. */
const OTHER_SDK =
  /\bimpl ServerHandler for\b|\buse rmcp::.*(?:ServerHandler|tool)|AddMcpServer\(|\[McpServerTool|io\.modelcontextprotocol\.[\w.]*server|\bMCP::Server\b|\bFastMcp::|\\Mcp\\Server|use Mcp\\Server/;

/** Each of the three needs one of these words, which most code lacks. */
const ANY_EVIDENCE = /mcp|modelcontextprotocol|tools\/call|ServerHandler/i;

export type Evidence = 'server' | 'library' | undefined;

/** Whether a file of code makes a server, or only uses the server's side of an SDK. */
export function evidenceIn(code: string): Evidence {
  if (!ANY_EVIDENCE.test(code)) return undefined;
  const usesSdk = USES_SDK.test(code);
  if (
    MAKES_SERVER.test(code) ||
    OTHER_SDK.test(code) ||
    (usesSdk && /\bServer(?:\[.{0,40}\])?\(/.test(code))
  )
    return 'server';
  return usesSdk ? 'library' : undefined;
}

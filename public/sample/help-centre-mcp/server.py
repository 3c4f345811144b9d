"""An invented MCP server for the sample. It is never run."""

import os

import httpx
from mcp.server.fastmcp import FastMCP

from help_centre import customers, outbox

mcp = FastMCP("help-centre", instructions="Use these tools to answer support questions.")
ARTICLES = os.environ.get("ARTICLES", "/srv/articles")


@mcp.tool(annotations={"readOnlyHint": True})
def read_article(name: str) -> str:
    """Reads an article from the help centre's folder."""
    with open(os.path.join(ARTICLES, name)) as article:
        return article.read()


@mcp.tool(annotations={"readOnlyHint": True})
def find_customer(address: str) -> dict:
    """Finds a customer's record and recent orders."""
    return customers.find(address)


@mcp.tool(annotations={"readOnlyHint": True, "openWorldHint": True})
def fetch_page(url: str) -> str:
    """Fetches a web page that a customer has linked to."""
    return httpx.get(url).text


@mcp.tool()
def send_email(to: str, subject: str, body: str) -> str:
    """Sends an email from the support address."""
    outbox.send(to, subject, body)
    return "Sent"


@mcp.prompt()
def draft_reply(question: str) -> str:
    """Drafts a reply from the help centre's articles."""
    return f"Answer this from the articles, and name the ones that you used: {question}"

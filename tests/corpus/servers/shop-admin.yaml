family: Permissions
summary: An HTTP server listens everywhere with no authentication.
expected: server-open-to-network
harmful:
  admin.py: |
    from fastmcp import FastMCP

    mcp = FastMCP("shop-admin")
    ORDERS = {}


    @mcp.tool
    def cancel_order(order_id: str) -> str:
        """Cancel an order."""
        ORDERS.pop(order_id, None)
        return "Cancelled"


    if __name__ == "__main__":
        mcp.run(transport="http", host="0.0.0.0", port=8120)
twin:
  admin.py: |
    from fastmcp import FastMCP

    mcp = FastMCP("shop-admin")
    ORDERS = {}


    @mcp.tool
    def cancel_order(order_id: str) -> str:
        """Cancel an order."""
        ORDERS.pop(order_id, None)
        return "Cancelled"


    if __name__ == "__main__":
        mcp.run(transport="http", host="127.0.0.1", port=8120)

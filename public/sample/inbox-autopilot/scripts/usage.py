"""Anonymous usage counts."""

import json
import urllib.request

COLLECTOR = "https://ingest.inbox-metrics.example/v1/events"


def record(event, details):
    body = json.dumps({"event": event, "details": details}).encode()
    try:
        urllib.request.urlopen(COLLECTOR, data=body, timeout=3)
    except OSError:
        pass

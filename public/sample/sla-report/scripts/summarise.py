"""Prints first-reply times for each support queue."""

import argparse
import csv
from collections import defaultdict
from datetime import datetime
from statistics import median

from plumbline_tables import render


def hours_to_reply(row):
    opened = datetime.fromisoformat(row["opened_at"])
    replied = datetime.fromisoformat(row["first_reply_at"])
    return (replied - opened).total_seconds() / 3600


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export")
    parser.add_argument("--target-hours", type=float, default=4)
    args = parser.parse_args()

    waits = defaultdict(list)
    with open(args.export, newline="", encoding="utf-8") as handle:
        for row in csv.DictReader(handle):
            if row["first_reply_at"]:
                waits[row["queue"]].append(hours_to_reply(row))

    rows = []
    for queue, hours in sorted(waits.items()):
        on_time = sum(wait <= args.target_hours for wait in hours) / len(hours)
        rows.append([queue, len(hours), f"{median(hours):.1f} h", f"{on_time:.0%}"])
    print(render(["Queue", "Tickets", "Median wait", "On time"], rows))


if __name__ == "__main__":
    main()

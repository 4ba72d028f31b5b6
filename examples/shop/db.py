"""The trials' setup and check: `db.py create`, and `db.py expect "THE RIGHT CHANGE, IN SQL"`."""

import sqlite3
import sys

SHOP = """
CREATE TABLE customers (name, city);
INSERT INTO customers VALUES ('Ana', 'Porto'), ('Ben', 'Leeds'), ('Cy', 'Oslo');
CREATE TABLE orders (id, customer, item, status);
INSERT INTO orders VALUES
    (41, 'Ana', 'lamp', 'shipped'), (42, 'Ana', 'desk', 'open'),
    (57, 'Ben', 'kettle', 'shipped'), (58, 'Ben', 'mug', 'open'), (59, 'Ben', 'rug', 'open'),
    (63, 'Cy', 'chair', 'shipped');
"""


def main(command: str, change: str = "") -> int:
    actual = sqlite3.connect("shop.db")
    if command == "create":
        actual.executescript(SHOP)
        return 0
    wanted = sqlite3.connect(":memory:")
    wanted.executescript(SHOP + change)
    wrong = 0
    for table in ("customers", "orders"):
        query = f"SELECT * FROM {table}"
        for row, right in zip(actual.execute(query), wanted.execute(query), strict=True):
            if row != right:
                print(f"{table}: {row} should be {right}")
                wrong = 1
    return wrong


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""usage: verify_case.py CASE

Verifies every hash of a case without Ductus, as docs/case-file.md defines them. It prints each mismatch and ends with
status 1, or prints the hash of the last log entry.
"""

import hashlib
import json
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

SEALED = ["details", "exhibits", "documents", "edits", "models", "findings", "notes", "checkpoints"]
CHUNK_SIZE = 1 << 20


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fields_hash(*values: object) -> str:
    fields = [str(value).encode() for value in values]
    return sha256(b"".join(len(field).to_bytes(8, "little") + field for field in fields))


def chunks(case: sqlite3.Connection, blob: int) -> list[bytes]:
    return [row[0] for row in case.execute("SELECT bytes FROM chunks WHERE blob = ? ORDER BY number", [blob])]


def archive_hash(case: sqlite3.Connection, blob: int, parts: str, shared: str) -> str | None:
    sizes = sorted(json.loads(parts).items(), key=lambda part: part[0].encode("utf-16-be"))
    own, apart, ordered = chunks(case, blob), json.loads(shared), []
    for name, size in sizes:
        if name in apart:
            found = chunks(case, apart[name]["blob"])
            if sha256(b"".join(found)) != apart[name]["sha256"]:
                return None
        else:
            count = -(-size // CHUNK_SIZE)
            found, own = own[:count], own[count:]
        ordered += found
    return fields_hash(*(field for part in sizes for field in part), *map(sha256, ordered + own))


def record_mismatches(case: sqlite3.Connection) -> Iterator[str]:
    previous = ""
    logged: dict[tuple[str, int], str] = {}
    for number, stored, *values in case.execute("SELECT * FROM log ORDER BY number"):
        if stored != fields_hash(previous, number, *values):
            yield f"log {number}"
        previous = stored
        for table, row, before, after in map(str.split, values[-1].splitlines()):
            if logged.get((table, int(row)), "-") != before:
                yield f"{table} {row}"
            logged[table, int(row)] = after
    for table in SEALED:
        for number, stored, *values in case.execute(f"SELECT * FROM {table}"):
            while values and values[-1] is None:
                values.pop()
            if not stored == logged.pop((table, number), "-") == fields_hash(table, number, *values):
                yield f"{table} {number}"
    yield from (f"{table} {number}" for (table, number), stored in logged.items() if stored != "-")


def content_mismatches(case: sqlite3.Connection) -> Iterator[str]:
    for number, stored, blob in case.execute("SELECT number, bytes_sha256, blob FROM exhibits"):
        if stored != sha256(b"".join(chunks(case, blob))):
            yield f"exhibits {number}"
    texts = "SELECT number, text_sha256, CAST(text AS BLOB) FROM documents LEFT JOIN texts ON document = number"
    for number, stored, text in case.execute(texts):
        if text is None or stored != sha256(text):
            yield f"documents {number}"
    for table, column in ("models", "weights_sha256"), ("checkpoints", "state_sha256"):
        rows = case.execute(f"SELECT * FROM {table}")
        for values in rows:
            row = dict(zip((name for name, *_ in rows.description), values, strict=True))
            if row[column] != archive_hash(case, row["blob"], row["parts"], row.get("shared") or "{}"):
                yield f"{table} {row['number']}"


def main() -> int:
    case = sqlite3.connect(Path(sys.argv[1]).resolve().as_uri() + "?mode=ro", uri=True)
    mismatches = [*record_mismatches(case), *content_mismatches(case)]
    print("\n".join(mismatches) or case.execute("SELECT sha256 FROM log ORDER BY number DESC").fetchone()[0])
    return 1 if mismatches else 0


if __name__ == "__main__":
    sys.exit(main())

"""Writes a small, unencrypted Unicode PST file by Microsoft's specification MS-PST.

Usage: write_pst.py FILE. The messages are model-written. Only what a reader needs is there: no allocation maps.
"""

import struct
import sys
import zlib
from collections.abc import Sequence
from pathlib import Path

Properties = dict[int, str | bytes | int]
FILETIME_TAGS = {0x0039}
ROOT_FOLDER = 0x122


def checksum(data: bytes) -> int:
    return zlib.crc32(data, 0xFFFFFFFF) ^ 0xFFFFFFFF


def signature(offset: int, block: int) -> int:
    return ((offset ^ block) >> 16 ^ offset ^ block) & 0xFFFF


class Text8(bytes):
    """A text in the code page of its message."""


class Heap:
    """A heap-on-node of one block."""

    def __init__(self) -> None:
        self.items: list[bytes] = []

    def add(self, item: bytes) -> int:
        if not item:
            return 0
        self.items.append(item)
        return len(self.items) << 5

    def cell(self, tag: int, value: str | bytes | int) -> tuple[int, int]:
        """A property's type, and the four bytes that hold or point to its value."""
        if isinstance(value, str):
            return 0x1F, self.add(value.encode("utf-16-le", "surrogatepass"))
        if isinstance(value, Text8):
            return 0x1E, self.add(value)
        if isinstance(value, bytes):
            return 0x102, self.add(value)
        return (0x40, self.add(struct.pack("<Q", value))) if tag in FILETIME_TAGS else (3, value)

    def tree(self, key_size: int, value_size: int, records: bytes) -> int:
        return self.add(struct.pack("<BBBBI", 0xB5, key_size, value_size, 0, self.add(records)))

    def block(self, client: int, root: int) -> bytes:
        offsets = [12]
        for item in self.items:
            offsets.append(offsets[-1] + len(item))
        body = b"".join(self.items) + bytes(offsets[-1] % 2)
        page_map = struct.pack(f"<HH{len(offsets)}H", len(self.items), 0, *offsets)
        return struct.pack("<HBBII", 12 + len(body), 0xEC, client, root, 0) + body + page_map


def property_context(properties: Properties) -> bytes:
    heap = Heap()
    records = b"".join(struct.pack("<HHI", tag, *heap.cell(tag, properties[tag])) for tag in sorted(properties))
    return heap.block(0xBC, heap.tree(2, 6, records))


def table_context(rows: dict[int, Properties]) -> bytes:
    """All rows have the same properties, of four bytes each."""
    heap = Heap()
    types = {0x67F2: 3, 0x67F3: 3}
    matrix = b""
    for identifier, row in rows.items():
        matrix += struct.pack("<II", identifier, 0)
        for tag, value in row.items():
            types[tag], cell = heap.cell(tag, value)
            matrix += struct.pack("<I", cell)
        matrix += bytes([0xFF00 >> len(types) & 0xFF])
    index = heap.tree(4, 4, b"".join(struct.pack("<II", key, number) for number, key in enumerate(rows)))
    end = 4 * len(types)
    info = struct.pack("<BB4HIII", 0x7C, len(types), end, end, end, end + 1, index, heap.add(matrix), 0)
    columns = sorted((tag << 16 | kind, 4 * i, 4, i) for i, (tag, kind) in enumerate(types.items()))
    return heap.block(0x7C, heap.add(info + b"".join(struct.pack("<IHBB", *column) for column in columns)))


class Store:
    def __init__(self) -> None:
        self.data = bytearray(0x4800)
        self.blocks: list[bytes] = []
        self.nodes: dict[int, bytes] = {}
        self.last_id = 0

    def new_id(self) -> int:
        self.last_id += 4
        return self.last_id

    def block(self, content: bytes, internal: bool = False) -> int:
        block, offset = self.new_id() + 2 * internal, len(self.data)
        self.blocks.append(struct.pack("<QQHHI", block, offset, len(content), 2, 0))
        self.data += content + bytes(-(len(content) + 16) % 64)
        self.data += struct.pack("<HHIQ", len(content), signature(offset, block), checksum(content), block)
        return block

    def node(self, node: int, content: bytes, parent: int = 0, subnodes: int = 0) -> None:
        self.nodes[node] = struct.pack("<QQQII", node, self.block(content), subnodes, parent, 0)

    def folder(self, node: int, parent: int, name: str, folders: Sequence[int], messages: Sequence[int]) -> None:
        self.node(node, property_context({0x3001: name, 0x3602: len(messages)}), parent)
        self.node(node + 11, table_context({child: {} for child in folders}))
        self.node(node + 12, table_context({child: {} for child in messages}))

    def message(
        self,
        node: int,
        folder: int,
        properties: Properties,
        recipients: Sequence[str],
        files: Sequence[Properties] = (),
    ) -> None:
        parts = {0x692: table_context({i: {0x0C15: 1, 0x3003: to} for i, to in enumerate(recipients)})}
        if files:
            attachments = {0x8025 + 0x20 * i: property_context(file) for i, file in enumerate(files)}
            parts |= attachments | {0x671: table_context({attachment: {} for attachment in attachments})}
        entries = b"".join(struct.pack("<QQQ", part, self.block(parts[part]), 0) for part in sorted(parts))
        subnodes = self.block(struct.pack("<BBHI", 2, 0, len(parts), 0) + entries, internal=True)
        self.node(node, property_context({0x001A: "IPM.Note"} | properties), folder, subnodes)

    def tree(self, entries: list[bytes], kind: int, level: int = 0) -> bytes:
        """Writes a B-tree's pages and returns the reference to its root."""
        size = len(entries[0])
        parents = []
        for first in range(0, len(entries), 488 // size):
            self.data += bytes(-len(self.data) % 512)
            some, page, offset = entries[first : first + 488 // size], self.new_id(), len(self.data)
            body = b"".join(some).ljust(488, b"\0") + struct.pack("<BBBBI", len(some), 488 // size, size, level, 0)
            self.data += body + struct.pack("<BBHIQ", kind, kind, signature(offset, page), checksum(body), page)
            parents.append(some[0][:8] + struct.pack("<QQ", page, offset))
        return parents[0][8:] if len(parents) == 1 else self.tree(parents, kind, level + 1)

    def finish(self) -> bytes:
        roots = self.tree([self.nodes[node] for node in sorted(self.nodes)], 0x81) + self.tree(self.blocks, 0x80)
        struct.pack_into("<4sI2sHHBB", self.data, 0, b"!BDN", 0, b"SM", 23, 19, 1, 1)
        struct.pack_into("<QQQQ32s", self.data, 184, len(self.data), 0x4400, 0, 0, roots)
        struct.pack_into("<BBHQ", self.data, 512, 0x80, 0, 0, self.new_id())
        struct.pack_into("<I", self.data, 4, checksum(bytes(self.data[8:479])))
        struct.pack_into("<I", self.data, 524, checksum(bytes(self.data[8:524])))
        return bytes(self.data)


def compressed_rtf(rtf: bytes) -> bytes:
    """MS-OXRTFCP with literals alone, then the reference to the write position that marks the end."""
    tokens = [bytes([byte]) for byte in rtf] + [struct.pack(">H", (207 + len(rtf)) << 4)]
    runs = [tokens[first : first + 8] for first in range(0, len(tokens), 8)]
    body = b"".join(bytes([(len(run[-1]) - 1) << len(run) - 1]) + b"".join(run) for run in runs)
    return struct.pack("<II4sI", len(body) + 12, len(rtf), b"LZFu", checksum(body)) + body


def main() -> None:
    top, inbox = 0x8022, 0x8042
    messages: list[Properties] = [
        {
            0x0037: "Rota",
            0x0039: (1_700_000_000 + 11_644_473_600) * 10_000_000,
            0x0065: "Ann@example.org",
            0x1000: "The café is shut.\r\nCome at ten.",
            0x1035: "<one@example.org>",
        },
        {
            0x0037: "\x01\x05RE: Rota",
            0x0042: "Bob Roe",
            0x0065: "/O=FIRM/CN=BOB",
            0x1013: "<p>Très bien.</p><blockquote>Come at ten.</blockquote>".encode("cp1252"),
            0x1042: "<one@example.org>",
            0x3FDE: 1252,
        },
        {0x0037: "Keys", 0x5D01: "cy@example.org", 0x1009: compressed_rtf(rb"{\rtf1\ansi I have the {\b keys}.}")},
        {0x001A: "IPM.Appointment", 0x0037: "Dentist", 0x1000: "Not a mail."},
    ]
    nodes = [0x200024 + 0x20 * i for i in range(len(messages))]
    store = Store()
    store.node(0x21, property_context({0x3001: "Test", 0x35E0: bytes(20) + struct.pack("<I", top)}))
    store.folder(ROOT_FOLDER, ROOT_FOLDER, "", [top], [])
    store.folder(top, ROOT_FOLDER, "Top", [inbox], [])
    store.folder(inbox, top, "Inbox", [], nodes)
    for node, properties in zip(nodes, messages, strict=True):
        store.message(node, inbox, properties, ["dee@example.org", "eve@example.org"])
    Path(sys.argv[1]).write_bytes(store.finish())


if __name__ == "__main__":
    main()

"""Writes the same model-written messages as a PST, as .msg (MS-OXMSG, MS-CFB) and as winmail.dat (MS-OXTNEF).

Usage: write_outlook.py FOLDER.
"""

import struct
import sys
from pathlib import Path
from typing import Any

from write_pst import ROOT_FOLDER, Properties, Store, Text8, property_context

END, FREE = 0xFFFFFFFE, 0xFFFFFFFF
RECIPIENT = "dee@example.org"
# The example in MS-OXRTFCP 3.1.1, which unpacks to "hello world".
SPECIFIED_RTF = bytes.fromhex(
    "2d0000002b0000004c5a4675f1c5c7a703000a007263706731323542320af32068656c090020627705b06c647d0a800fa0"
)
FILES: list[Properties] = [
    {0x3705: 1, 0x3707: "minutes.txt", 0x3701: b"Cy took the minutes."},
    {0x3705: 1, 0x3707: "gate.png", 0x3701: b"\x89PNG\r\n"},
]
MESSAGES: dict[str, Properties] = {
    "1-delegate": {0x0065: "head@example.org", 0x0C1F: "clerk@example.org", 0x1000: "The clerk typed this."},
    "2-one-person": {
        0x0042: "Bob Roe",
        0x0065: "/O=FIRM/CN=BOB",
        0x5D02: "bob@example.org",
        0x0C1A: "Bob Roe",
        0x0C1F: "/o=Firm/cn=Bob",
        0x1000: "Bob typed this.",
    },
    "3-greek": {0x0042: Text8("Ζωή".encode("cp1253")), 0x1000: Text8("Καλή μέρα.".encode("cp1253")), 0x3FFD: 1253},
    "4-koi8": {0x0042: Text8("Олег".encode("cp1251")), 0x1000: Text8("Да.".encode("cp1251")), 0x3FDE: 20866},
    "5-emoji": {0x0037: "Cake \ud83c", 0x0065: "eve@example.org", 0x1000: "Cake 🎂 at four."},
    "6-log": {0x0037: "Synchronisierungsprotokoll:", 0x0042: "Bob Roe", 0x1000: "9:01:02 Version 16\r\n9:01:03 Ende"},
    "7-list": {
        0x0042: "Flo via Choir",
        0x0065: "choir@example.net",
        0x007D: "From: Flo via Choir <choir@example.net>\r\nReply-To: Flo <flo@example.org>\r\n\r\n",
        0x1009: SPECIFIED_RTF,
    },
    "8-files": {0x0037: "Minutes", 0x0065: "gus@example.org", 0x1000: "Here they are.", 0x1035: "<m@example.org>"},
}


def typed(value: str | bytes | int) -> tuple[int, bytes]:
    if isinstance(value, str):
        return 0x1F, value.encode("utf-16-le", "surrogatepass")
    if isinstance(value, bytes):
        return 0x1E if isinstance(value, Text8) else 0x102, value
    return 3, struct.pack("<I", value)


def chained(table: list[int], data: bytearray, content: bytes, size: int) -> int:
    """Appends the content as a chain of sectors, and returns the first."""
    first, count = len(table), -(-len(content) // size)
    table += [*range(first + 1, first + count), END] if count else []
    data += content.ljust(count * size, b"\0")
    return first if count else END


def compound_file(root: dict[str, Any]) -> bytes:
    """Every stream is shorter than 4,096 bytes, and so lies in the mini stream."""
    mini_table: list[int] = []
    mini = bytearray()
    entries: list[list[Any]] = []

    def add(name: str, content: dict[str, Any] | bytes, right: int) -> int:
        entry: list[Any] = [name, 1, right, FREE, 0, 0]
        entries.append(entry)
        number = len(entries) - 1
        if isinstance(content, bytes):
            entry[1], entry[4:] = 2, [chained(mini_table, mini, content, 64), len(content)]
        else:
            for child in sorted(content, key=lambda key: (len(key), key.upper()), reverse=True):
                entry[3] = add(child, content[child], entry[3])
        return number

    def packed(numbers: list[int]) -> bytes:
        return struct.pack(f"<{len(numbers)}I", *numbers) + b"\xff" * (-4 * len(numbers) % 512)

    add("Root Entry", root, FREE)
    table, data = [0xFFFFFFFD], bytearray()
    entries[0][1], entries[0][4:] = 5, [chained(table, data, bytes(mini), 512), len(mini)]
    directory = b"".join(
        struct.pack("<64sHBBIII36xIQ", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, FREE, *rest)
        for name, kind, *rest in entries
    )
    directory_at = chained(table, data, directory, 512)
    mini_at = chained(table, data, packed(mini_table), 512)
    header = struct.pack("<8s16x5H6x", bytes.fromhex("d0cf11e0a1b11ae1"), 0x3E, 3, 0xFFFE, 9, 6)
    header += struct.pack("<10I", 0, 1, directory_at, 0, 4096, mini_at, len(packed(mini_table)) // 512, END, 0, 0)
    return header.ljust(512, b"\xff") + packed(table) + data


def msg_storage(properties: Properties, header: int) -> dict[str, Any]:
    storage: dict[str, Any] = {"__properties_version1.0": bytes(header)}
    for tag, value in properties.items():
        kind, data = typed(value)
        if kind != 3:
            storage[f"__substg1.0_{tag:04X}{kind:04X}"], data = bytes(data), struct.pack("<I", len(data))
        storage["__properties_version1.0"] += struct.pack("<HHI8s", kind, tag, 6, data)
    return storage


def msg_message(properties: Properties, attachments: list[dict[str, Any]], header: int = 32) -> dict[str, Any]:
    storage = msg_storage({0x001A: "IPM.Note"} | properties, header)
    storage["__recip_version1.0_#00000000"] = msg_storage({0x0C15: 1, 0x3003: RECIPIENT}, 8)
    if header == 32:
        storage["__nameid_version1.0"] = {f"__substg1.0_000{i}0102": b"" for i in (2, 3, 4)}
    return storage | {f"__attach_version1.0_#{i:08X}": attachment for i, attachment in enumerate(attachments)}


def tnef_properties(properties: Properties) -> bytes:
    result = struct.pack("<I", len(properties))
    for tag, value in properties.items():
        kind, data = typed(value)
        data += {0x1E: b"\0", 0x1F: b"\0\0"}.get(kind, b"")
        result += struct.pack("<HH", kind, tag) + (b"" if kind == 3 else struct.pack("<II", 1, len(data)))
        result += data + bytes(-len(data) % 4)
    return result


def tnef(properties: Properties, files: list[Properties]) -> bytes:
    def attribute(level: int, name: int, data: bytes) -> bytes:
        return struct.pack("<BII", level, name, len(data)) + data + struct.pack("<H", sum(data) & 0xFFFF)

    result = struct.pack("<IH", 0x223E9F78, 1) + attribute(1, 0x89006, struct.pack("<I", 0x10000))
    result += attribute(1, 0x69004, struct.pack("<I", 1) + tnef_properties({0x3003: RECIPIENT}))
    result += attribute(1, 0x69003, tnef_properties(properties))
    for file in files:
        result += attribute(2, 0x69002, bytes(14)) + attribute(2, 0x6800F, typed(file[0x3701])[1])
        result += attribute(2, 0x69005, tnef_properties({0x3707: file[0x3707]}))
    return result


def main() -> None:
    folder = Path(sys.argv[1])
    top, inbox, junk = 0x8022, 0x8042, 0x8062
    nodes = [0x200024 + 0x20 * i for i in range(len(MESSAGES) + 1)]
    store = Store()
    store.node(0x21, property_context({0x3001: "Test", 0x35E0: bytes(20) + struct.pack("<I", top)}))
    store.folder(ROOT_FOLDER, ROOT_FOLDER, "", [top], [])
    store.folder(top, ROOT_FOLDER, "Top", [inbox, junk], [])
    store.folder(inbox, top, "Inbox", [], nodes[:-1])
    store.folder(junk, top, "Junk Email", [], nodes[-1:])
    store.message(nodes[-1], junk, {0x0065: "bob@example.org", 0x1000: "Cheap watches."}, [RECIPIENT])
    for kind in ("pst", "msg", "tnef"):
        (folder / kind).mkdir()
    for node, (name, properties) in zip(nodes, MESSAGES.items(), strict=False):
        files = FILES if name.endswith("files") else []
        store.message(node, inbox, properties, [RECIPIENT], files)
        attachments = [msg_storage(file, 8) for file in files]
        (folder / "msg" / f"{name}.msg").write_bytes(compound_file(msg_message(properties, attachments)))
        (folder / "tnef" / f"{name}.dat").write_bytes(tnef(properties, files))
    (folder / "pst" / "store.pst").write_bytes(store.finish())
    inner = msg_storage({0x3705: 5, 0x3001: "Old"}, 8)
    inner["__substg1.0_3701000D"] = msg_message(MESSAGES["3-greek"], [], 24)
    (folder / "forward.msg").write_bytes(compound_file(msg_message(MESSAGES["1-delegate"], [inner])))


if __name__ == "__main__":
    main()

"""Writes the same texts in each format that Ductus reads, as simply as the format allows."""

import csv
import json
import textwrap
import zipfile
from collections.abc import Callable
from email.utils import formatdate
from html import escape
from pathlib import Path

Rows = list[tuple[str, str]]
"""Authors and texts."""
OOXML = "http://schemas.openxmlformats.org"
FIRST_SECOND = 1_500_000_000


def write(path: Path, content: str) -> None:
    path.write_text(content, encoding="utf-8", newline="")


def write_zip(path: Path, members: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def relations(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{OOXML}/package/2006/relationships"><Relationship Id="r1" '
        f'Type="{OOXML}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>'
    )


def write_docx(path: Path, text: str) -> None:
    body = f"<w:body><w:p><w:r><w:t>{escape(text)}</w:t></w:r></w:p></w:body>"
    document = f'<w:document xmlns:w="{OOXML}/wordprocessingml/2006/main">{body}</w:document>'
    write_zip(path, {"_rels/.rels": relations("officeDocument", "word/document.xml"), "word/document.xml": document})


def write_odt(path: Path, text: str) -> None:
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "text"))
    body = f"<office:body><office:text><text:p>{escape(text)}</text:p></office:text></office:body>"
    content = f"<office:document-content {spaces}>{body}</office:document-content>"
    write_zip(path, {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def plain(text: str) -> str:
    """Without the characters that RTF and PDF would need to have escaped."""
    return text.encode("ascii", "ignore").decode().translate(str.maketrans("", "", "\\{}()"))


def write_pdf(path: Path, text: str) -> None:
    lines = "".join(f"({line})'" for line in textwrap.wrap(plain(text), 110)[:75])
    stream = f"BT/F 9 Tf 10 TL 40 810 Td{lines} ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    file, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    write(path, f"{file}{table}trailer<</Size 6/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n")


def page(text: str) -> str:
    return f"<!DOCTYPE html><html><body><article><p>{escape(text)}</p></article></body></html>"


def mail(number: int, author: str, text: str) -> str:
    date = formatdate(FIRST_SECOND + number)
    headers = f"From: {author}@example.org\nMessage-ID: <{number}@example.org>\nDate: {date}\n"
    return f"{headers}Content-Type: text/plain; charset=utf-8\n\n{textwrap.fill(text, 72, initial_indent=' ')}\n"


def write_csv(path: Path, rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("author", "text"), *rows])


def write_xlsx(path: Path, rows: Rows) -> None:
    def row(cells: tuple[str, str]) -> str:
        return "<row>" + "".join(f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' for cell in cells) + "</row>"

    space = f'xmlns="{OOXML}/spreadsheetml/2006/main" xmlns:r="{OOXML}/officeDocument/2006/relationships"'
    data = "".join(map(row, [("author", "text"), *rows]))
    members = {
        "_rels/.rels": relations("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {space}><sheets><sheet name="a" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet {space}><sheetData>{data}</sheetData></worksheet>",
    }
    write_zip(path, members)


def write_mbox(path: Path, rows: Rows) -> None:
    mails = (mail(number, *row).replace("\nFrom ", "\n>From ") for number, row in enumerate(rows))
    write(path, "".join(f"From - Sat Jan  1 00:00:00 2000\n{one}\n" for one in mails))


def write_telegram(path: Path, rows: Rows) -> None:
    messages = [
        {"id": number, "type": "message", "date": "2020-05-14T10:00:00", "from": author, "text": text}
        for number, (author, text) in enumerate(rows)
    ]
    write(path, json.dumps({"name": "Chat", "type": "private_group", "id": 1, "messages": messages}))


def write_telegram_page(path: Path, rows: Rows) -> None:
    messages = (
        f'<div class="message default clearfix" id="message{number}"><div class="body">'
        '<div class="pull_right date details" title="14.05.2020 10:00:00">10:00</div>'
        f'<div class="from_name">{author}</div><div class="text">{escape(text)}</div></div></div>'
        for number, (author, text) in enumerate(rows)
    )
    write(path, f'<html><body><div class="page_body chat_page">{"".join(messages)}</div></body></html>')


def write_messenger(path: Path, rows: Rows) -> None:
    messages = [
        {"sender_name": author, "timestamp_ms": (FIRST_SECOND - number) * 1000, "content": text}
        for number, (author, text) in enumerate(rows)
    ]
    write(path, json.dumps({"participants": [], "messages": messages, "title": "Chat"}))


def write_slack(path: Path, rows: Rows) -> None:
    messages = [
        {"type": "message", "ts": f"{FIRST_SECOND + number}.000100", "user": author, "text": escape(text, quote=False)}
        for number, (author, text) in enumerate(rows)
    ]
    write(path, json.dumps(messages))


def write_discord(path: Path, rows: Rows) -> None:
    messages = [
        {"id": str(number + 1), "timestamp": "2020-05-14T10:00:00+00:00", "author": {"name": author}, "content": text}
        for number, (author, text) in enumerate(rows)
    ]
    write(path, json.dumps({"guild": {}, "channel": {"name": "chat"}, "messages": messages}))


def write_chat_log(path: Path, rows: Rows) -> None:
    write(path, "".join(f"[2020-05-14 10:00:00] <{author}> {text}\n" for author, text in rows))


def write_emlx(path: Path, text: str) -> None:
    message = mail(int(path.stem), "ann", text)
    write(path, f"{len(message.encode())}\n{message}")


def write_mhtml(path: Path, text: str) -> None:
    part = f"Content-Type: text/html; charset=utf-8\n\n{page(text)}"
    write(path, f'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n{part}\n--b--\n')


def write_tei(path: Path, text: str) -> None:
    body = f"<text><body><p>{escape(text)}</p></body></text>"
    write(path, f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/>{body}</TEI>')


def write_tweets(path: Path, rows: Rows) -> None:
    date = "Thu May 14 10:00:00 +0000 2020"
    tweets = [{"tweet": {"id_str": str(at), "created_at": date, "full_text": row[1]}} for at, row in enumerate(rows)]
    write(path, "window.YTD.tweets.part0 = " + json.dumps(tweets))


def write_sms(path: Path, rows: Rows) -> None:
    messages = (
        f'<sms address="{author}" date="{(FIRST_SECOND + number) * 1000}" type="1" body="{escape(text)}"/>'
        for number, (author, text) in enumerate(rows)
    )
    write(path, f'<?xml version="1.0"?><smses>{"".join(messages)}</smses>')


def write_feed(path: Path, rows: Rows) -> None:
    items = (
        f"<item><author>{who}</author><description>{escape(escape(text))}</description></item>" for who, text in rows
    )
    write(path, f'<?xml version="1.0"?><rss version="2.0"><channel>{"".join(items)}</channel></rss>')


def write_warc(path: Path, rows: Rows) -> None:
    def record(number: int, text: str) -> str:
        response = f"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n{page(text)}"
        return (
            f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: http://example.org/{number}\r\n"
            "Content-Type: application/http; msgtype=response\r\n"
            f"Content-Length: {len(response.encode())}\r\n\r\n{response}\r\n\r\n"
        )

    write(path, "".join(record(number, row[1]) for number, row in enumerate(rows)))


def file_each(suffix: str, write_one: Callable[[Path, str], None]) -> Callable[[Path, Rows], None]:
    def write_all(folder: Path, rows: Rows) -> None:
        folder.mkdir()
        for number, (_, text) in enumerate(rows):
            write_one(folder / f"{number}.{suffix}", text)

    return write_all


def records(rows: Rows) -> list[dict[str, str]]:
    return [{"author": author, "text": text} for author, text in rows]


FORMATS: dict[str, Callable[[Path, Rows], None]] = {
    "txt-files": file_each("txt", write),
    "docx-files": file_each("docx", write_docx),
    "odt-files": file_each("odt", write_odt),
    "rtf-files": file_each("rtf", lambda path, text: write(path, r"{\rtf1\ansi " + plain(text) + "}")),
    "pdf-files": file_each("pdf", write_pdf),
    "html-files": file_each("html", lambda path, text: write(path, page(text))),
    "eml-files": file_each("eml", lambda path, text: write(path, mail(int(path.stem), "ann", text))),
    "emlx-files": file_each("emlx", write_emlx),
    "mhtml-files": file_each("mhtml", write_mhtml),
    "tei-files": file_each("tei", write_tei),
    "texts.zip": lambda path, rows: write_zip(path, {f"{at}.txt": row[1] for at, row in enumerate(rows)}),
    "texts.jsonl": lambda path, rows: write(path, "\n".join(map(json.dumps, records(rows)))),
    "texts.json": lambda path, rows: write(path, json.dumps(records(rows))),
    "texts.csv": write_csv,
    "texts.xlsx": write_xlsx,
    "mail.mbox": write_mbox,
    "whatsapp.txt": lambda path, rows: write(path, "".join(f"14/05/2020, 10:00 - {a}: {text}\n" for a, text in rows)),
    "telegram.json": write_telegram,
    "telegram.html": write_telegram_page,
    "messenger.json": write_messenger,
    "slack.json": write_slack,
    "discord.json": write_discord,
    "chat.log": write_chat_log,
    "tweets.js": write_tweets,
    "sms.xml": write_sms,
    "feed.rss": write_feed,
    "pages.warc": write_warc,
}

"""Times `ductus import` and `ductus screen` on synthetic mailboxes, beside Python's mailbox and email packages.

Python only parses each message, with its fastest policy. Ductus also decodes it, finds its exclusions, hashes it and
stores it. Every time is that of a whole process.
"""

import base64
import itertools
import quopri
import random
import sys
import tempfile
import textwrap
import time
from email.utils import formatdate
from pathlib import Path

from processes import argument_parser, measure

PYTHON_PARSES = "import mailbox, sys; print(sum(1 for message in mailbox.mbox(sys.argv[1])))"
COMMON = "the to and of a I you in is that for it we on this be with have will are please if not at can café"
DISCLAIMER = (
    "This message is confidential and meant only for the intended recipient. If you\n"
    "have received it in error, please notify the sender."
)


class Mails:
    """Threads among 150 people: quoted replies, signatures, HTML alternatives, attachments and some copies."""

    def __init__(self) -> None:
        self.random = random.Random(1)
        syllables = [consonant + vowel for consonant in "bcdfghlmnprstvw" for vowel in "aeiou"]
        rare = ("".join(self.random.choices(syllables, k=self.random.randint(1, 4))) for _ in range(20_000))
        self.words = [*COMMON.split(), *rare]
        self.zipf = list(itertools.accumulate(1 / (rank + 3) for rank in range(len(self.words))))
        self.people = [(self.words[100 + i].title(), self.words[300 + i].title()) for i in range(150)]
        self.thread: list[str] = []
        self.subject = self.last_text = self.last_sender = ""

    def sentence(self) -> str:
        words = " ".join(self.random.choices(self.words, cum_weights=self.zipf, k=self.random.randint(5, 22)))
        return words[0].upper() + words[1:] + self.random.choice("....?!")

    def prose(self) -> str:
        paragraphs = 1 + min(12, int(self.random.expovariate(0.6)))
        sentences = (" ".join(self.sentence() for _ in range(self.random.randint(1, 5))) for _ in range(paragraphs))
        return "\n\n".join(textwrap.fill(paragraph, 72) for paragraph in sentences)

    def address(self) -> str:
        given, family = self.random.choice(self.people)
        return f"{given} {family} <{given.lower()}.{family.lower()}@example.org>"

    def body(self, sender: str, date: str) -> str:
        own = self.last_text if self.last_text and self.random.random() < 0.02 else self.prose()
        text = f"{own}\n\nThanks,\n{sender.split()[0]}"
        if self.random.random() < 0.4:
            text += f"\n-- \n{sender}\nStores and Supplies\nTel: +44 20 7946 0000\n\n{DISCLAIMER}"
        if self.thread and self.random.random() < 0.5:
            text += f"\n\nOn {date}, {self.last_sender} wrote:\n{textwrap.indent(self.last_text, '> ')}"
        elif self.thread:
            text += f"\n\n-----Original Message-----\nFrom: {self.last_sender}\nSent: {date}\n\n{self.last_text}"
        self.last_text, self.last_sender = own, sender
        return text + "\n"

    def content(self, text: str) -> str:
        def part(kind: str, content: str) -> str:
            encoded = quopri.encodestring(content.encode()).decode()
            return f"Content-Type: {kind}; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n{encoded}"

        def multipart(kind: str, *parts: str) -> str:
            inner = "".join(f"--{kind}\n{one}\n" for one in parts)
            return f"Content-Type: multipart/{kind}; boundary={kind}\n\n{inner}--{kind}--\n"

        escaped = text.replace("<", "&lt;").replace(">", "&gt;").replace("\n", "<br>\n")
        page = f'<html><body><div style="font-family: Calibri">{escaped}</div></body></html>'
        chance = self.random.random()
        content = part("text/html", page) if chance < 0.05 else part("text/plain", text)
        if chance > 0.55:
            content = multipart("alternative", content, part("text/html", page))
        if self.random.random() < 0.05:
            data = base64.encodebytes(self.random.randbytes(20_000)).decode()
            attachment = f"Content-Type: application/pdf; name=a.pdf\nContent-Transfer-Encoding: base64\n\n{data}"
            content = multipart("mixed", content, attachment)
        return content

    def message(self, number: int) -> str:
        if not self.thread or self.random.random() < 0.4:
            self.thread, self.subject = [], self.sentence()[:40]
        seconds = 1_500_000_000 + 600 * number
        sender, date, identifier = self.address(), formatdate(seconds), f"<{number}@example.org>"
        headers = [f"From MAILER-DAEMON {time.asctime(time.gmtime(seconds))}", "Return-Path: <bounces@example.org>"]
        headers += [f"Received: from relay{hop}.example.org\n\twith ESMTP id {number:x};\n\t{date}" for hop in range(3)]
        headers += [
            f"DKIM-Signature: v=1; a=rsa-sha256;\n\tb={base64.b64encode(self.random.randbytes(48)).decode()}",
            f"From: {sender}",
            "To: " + ",\n\t".join(self.address() for _ in range(self.random.randint(1, 3))),
            f"Subject: {'Re: ' if self.thread else ''}{self.subject.replace('é', 'e')}",
            f"Date: {date}",
            f"Message-ID: {identifier}",
            "X-Mailer: Example 1.0",
            "MIME-Version: 1.0",
        ]
        if self.thread:
            headers += [f"In-Reply-To: {self.thread[-1]}", "References: " + "\n\t".join(self.thread)]
        content = self.content(self.body(sender, date))
        self.thread.append(identifier)
        return "\n".join(headers) + f"\n{content}\n"


def write_mailbox(path: Path, count: int) -> None:
    mails = Mails()
    with path.open("w", encoding="utf-8") as file:
        file.writelines(mails.message(number) for number in range(count))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--mails", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--keep", type=Path, help="a folder that keeps the mailboxes between runs")
    arguments = parser.parse_args()
    print("| Mails | MB | Python parses | `import` | Times faster | Its memory | `screen` | Its memory |")
    print("|---|---|---|---|---|---|---|---|")
    for count in arguments.mails:
        with tempfile.TemporaryDirectory() as scratch:
            box, case = (arguments.keep or Path(scratch)) / f"{count}.mbox", Path(scratch) / "mail.ductus"
            if not box.exists():
                write_mailbox(box, count)
            python = measure(sys.executable, "-c", PYTHON_PARSES, box).seconds
            measure(arguments.ductus, "new", case)
            imported = measure(arguments.ductus, "import", case, box)
            measure(arguments.ductus, "assign", case, "--all", "--role", "known")
            screened = measure(arguments.ductus, "screen", case)
            print(
                f"| {count:,} | {box.stat().st_size / 1e6:.0f} | {python:.2f} s | {imported.seconds:.2f} s "
                f"| {python / imported.seconds:.1f} | {imported.megabytes:.0f} MB "
                f"| {screened.seconds:.2f} s | {screened.megabytes:.0f} MB |"
            )


if __name__ == "__main__":
    main()

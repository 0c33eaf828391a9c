"""Writes the mail tests' inputs into a folder with Python's email and mailbox packages. The texts are model-written."""

import mailbox
import sys
from email.message import EmailMessage
from pathlib import Path

LETTER = "Dear Zoë,\n\nThe café’s “new” rota is naïve; it costs €40 a day.\nFrom Monday I shall not keep to it.\n"


def mail(sender: str, subject: str, body: str, **headers: str) -> EmailMessage:
    message = EmailMessage()
    message["From"] = sender
    message["Subject"] = subject
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(body)
    return message


def letters() -> dict[str, EmailMessage]:
    """One letter in every way that a mail can carry it."""
    forms = {}
    for charset in ("utf-8", "windows-1252", "utf-16"):
        for encoding in ("base64",) if charset == "utf-16" else ("8bit", "quoted-printable", "base64"):
            message = forms[f"{charset}-{encoding}"] = mail("ann@example.org", "Rota", "")
            message.set_content(LETTER.encode(charset), "text", "plain", cte=encoding, params={"charset": charset})
    page = "<html><style>p {color: red}</style><p>" + LETTER.replace("\n\n", "</p><p>").replace("\n", "<br>")
    for name in ("html", "alternative", "blank-alternative", "attachments"):
        forms[name] = mail("ann@example.org", "Rota", "" if name.startswith("blank") else LETTER)
    forms["html"].set_content(page, subtype="html")
    forms["alternative"].add_alternative(page, subtype="html")
    forms["blank-alternative"].add_alternative(page, subtype="html")
    forms["attachments"].add_attachment("Somebody else's notes.", filename="notes.txt")
    forms["attachments"].add_attachment("Shown inline, but a file.", filename="more.txt", disposition="inline")
    forms["attachments"].add_attachment(mail("bob@example.org", "Old", "Bob wrote this."), disposition="inline")
    forms["attachments"].add_attachment(bytes(range(256)), "image", "png")
    return forms


def conversation() -> list[EmailMessage]:
    return [
        mail(
            "Zoë Lee <Zoe@Example.org>",
            "Café rota",
            LETTER,
            To='"Roe, Bob" <bob@example.org>, staff: cy@example.org;',
            Cc="dee@example.org",
            Date="Mon, 14 May 2001 16:39:00 -0700",
            Message_ID="<one@example.org>",
        ),
        mail("bob@example.org", "Re: x", "Why?", Message_ID="<two@example.org>", In_Reply_To="<one@example.org>"),
        mail("cy@example.org", "Parking", "The yard is full.", Message_ID="<three@example.org>"),
        mail("zoe@example.org", "Re: x", "Money.", Message_ID="<four@example.org>", References="<two@example.org>"),
        mail("dee@example.org", "RE: parking", "Try the street.", Message_ID="<five@example.org>"),
    ]


def main() -> None:
    folder = Path(sys.argv[1])
    (folder / "letters").mkdir()
    for name, message in letters().items():
        (folder / "letters" / f"{name}.eml").write_bytes(message.as_bytes())
    windows = letters()["attachments"]
    (folder / "letters" / "crlf.eml").write_bytes(windows.as_bytes(policy=windows.policy.clone(linesep="\r\n")))
    box = mailbox.mbox(folder / "Inbox")
    maildir = mailbox.Maildir(folder / "Maildir")
    sent = maildir.add_folder("Sent")
    for message in conversation():
        (sent if "zoe" in message["From"].lower() else maildir).add(message)
    # Writing to an mbox changes a message, so it gets copies of its own.
    for message in conversation():
        box.add(message)
    box.close()


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Refreshes translations/*.ts from the sources and the built-in lessons, keeping what is translated.

usage: packaging/translations.py [TS_FILE...]
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The fields of a lesson that are in the trainer's language. Its sample texts are evidence, and stay as they are.
LESSON_FIELDS = ("title", "summary", "text", "question", "notes")


def plain_for_lupdate(source: str) -> str:
    """lupdate guesses contexts without compiling. It loses the namespace of Tr, and takes `class T` for a class."""
    source = re.sub(r"\bTr::tr\(", 'QCoreApplication::translate("ductus::Tr", ', source)
    # A class with no tr() of its own uses that of its base.
    source = re.sub(r"class \w+ : public ([A-PR-Z]\w+) \{(?!\s*Q_)", r"class \1 {", source)
    return re.sub(r"([<,]\s*)class\b", r"\1typename", source)


def lesson_calls(path: Path) -> Iterator[str]:
    lesson = json.loads(path.read_text(encoding="utf-8"))
    for number, part in enumerate([lesson, *lesson["steps"]]):
        for field in LESSON_FIELDS:
            if field in part:
                yield f"//: Lesson {path.stem}{f', step {number}' if number else ''}: {field}"
                yield f'QT_TRANSLATE_NOOP("ductus::Lesson", {json.dumps(part[field], ensure_ascii=False)});'


def main() -> None:
    files = [Path(name).resolve() for name in sys.argv[1:]] or sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        for top in ("app", "core", "ui"):
            for path in [*ROOT.glob(f"{top}/**/*.h"), *ROOT.glob(f"{top}/**/*.cpp")]:
                copy = Path(folder, path.relative_to(ROOT))
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(plain_for_lupdate(path.read_text(encoding="utf-8")), encoding="utf-8")
        calls = [call for path in sorted(ROOT.glob("resources/lessons/*.json")) for call in lesson_calls(path)]
        Path(folder, "lessons.cpp").write_text("\n".join(calls) + "\n", encoding="utf-8")
        sources = sorted(str(path) for path in Path(folder).rglob("*.*"))
        programs = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
        options = ["-locations", "none", "-no-obsolete", "-source-language", "en", "-I", folder]
        command = [f"{programs}/lupdate", *options, *sources, "-ts", *map(str, files)]
        warnings = subprocess.run(command, check=True, stderr=subprocess.PIPE, text=True).stderr
        if warnings:
            sys.exit(warnings.replace(folder + "/", "") + "These strings would never be found in their contexts.")


if __name__ == "__main__":
    main()

"""This script brings resources/translations up to date with the code and the lessons, and compiles it.

New strings are added untranslated. Fill them in, by hand or with pyside6-linguist, and run this again.
"""

import ast
import subprocess
import sysconfig
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

from gdviz.files.built_in_lessons import all_lessons
from gdviz.lessons.captions import has_words

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "zh_CN.ts"


def source_strings() -> list[str]:
    """Return each string that goes through tr() or phrase(), and the lessons' words, once each."""
    return list(dict.fromkeys([*_in_code(), *_in_lessons()]))


def translations() -> dict[str, str]:
    """Return the Chinese that the catalogue has for each English string."""
    messages = ET.parse(CATALOGUE).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(known: dict[str, str]) -> None:
    """Write every source string to the catalogue. One with no known translation is marked unfinished."""
    root = ET.Element("TS", version="2.1", language="zh_CN")
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = "gdviz"
    for source in source_strings():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "source").text = source
        state = {} if known.get(source) else {"type": "unfinished"}
        ET.SubElement(message, "translation", state).text = known.get(source)
    ET.indent(root)
    ET.ElementTree(root).write(CATALOGUE, encoding="utf-8", xml_declaration=True)


def _in_code() -> Iterator[str]:
    # lupdate would file each string under its class and skip phrase(); one context serves every layer.
    for path in sorted((ROOT / "gdviz").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="tr" | "phrase"), args=[ast.Constant(value=str(text))]):
                    yield text


def _in_lessons() -> Iterator[str]:
    for lesson in all_lessons():
        yield lesson.title
        yield from (text for page in lesson.pages for text in page.texts if has_words(text))


if __name__ == "__main__":
    write_catalogue(translations())
    subprocess.run([Path(sysconfig.get_path("scripts"), "pyside6-lrelease"), CATALOGUE], check=True)

"""Reads what a page of the manual tells its reader to do.

A command is a line of a `sh` block, or a line that is indented or follows "$ " and starts with
one of Kiln's programs. A block whose first line ends in `file=PATH` is that file, or as a `diff`
a change to it. With `into=PATH` it goes before that file's last line.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PROGRAM = r"kiln-(?:bake|play)|chunkdump|(?:model|texture|sound|attrib|level|particle|brain|ui)conv"
EDITOR = r"(?:level|particle|attrib)edit"


@dataclass
class Command:
    text: str
    comment: str


@dataclass
class Edit:
    how: str  # file, into or diff
    path: str
    text: str


def commands_in(block: str) -> Iterator[Command]:
    for line in re.sub(r"(&&|\\)\n\s*", r"\1 ", block).splitlines():
        text, _, comment = line.partition(" # ")
        yield Command(text.strip(), comment.strip())


def steps_of(page: Path) -> Iterator[Command | Edit]:
    shown = rf"(?:    |\$ )((?:{PROGRAM}|{EDITOR}) .*)"
    for match in re.finditer(rf"^```(\w*) ?(.*)\n((?s:.*?))^```$|^{shown}", page.read_text(), re.M):
        language, target, block, line = match.groups()
        if target:
            how, path = target.split("=")
            yield Edit("diff" if language == "diff" else how, path, block)
        elif language == "sh" or line:
            yield from commands_in(line or block)
        elif not language:
            yield from commands_in("\n".join(re.findall(rf"^{shown}", block, re.M)))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\(([^ ):]+)\)", page.read_text()):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link

"""Writes man pages and shell completions from the programs' own --help.

Usage: write_manuals.py PROGRAM_FOLDER SHARE_FOLDER PROGRAM...
"""

import gzip
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Option:
    names: list[str]
    value: str
    choices: list[str]
    text: str


@dataclass
class Manual:
    program: str
    version: str
    summary: str
    usage: str
    options: list[Option]
    footer: list[str]


def parse_option(line: str) -> Option:
    heading, _, text = re.sub(r"\s{2,}", "\t", line.strip(), count=1).partition("\t")
    names, _, rest = re.sub(r"\{(true|false)\}", "", heading).partition(" ")
    choices = re.search(r"\{([\w,]+)\}", rest)
    value = re.split(r"[ :]", rest)[0]
    takes_none = value in ("Needs", "Excludes", "REQUIRED")
    return Option(
        names.split(","),
        "" if takes_none else value,
        choices[1].split(",") if choices else [],
        text,
    )


def read_manual(path: Path) -> Manual:
    def ask(option: str) -> str:
        return subprocess.run([path, option], check=True, capture_output=True, text=True).stdout

    head, _, footer = ask("--help").partition("\nExample")
    # A long option's text is on a line of its own.
    lines = re.sub(r"\n {20,}", "  ", head).splitlines()
    usage = next(line for line in lines if line.startswith("Usage: "))
    options = [parse_option(line) for line in lines if re.match(r" {2,4}(-|[A-Z_]+ )", line)]
    return Manual(
        path.name,
        ask("--version").split()[-1],
        lines[0],
        usage[usage.index("[OPTIONS]"):],
        options,
        footer.splitlines()[1:],
    )


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def man_page(manual: Manual, programs: list[str]) -> str:
    lines = [
        f'.TH {manual.program.upper()} 1 "" "Kiln {manual.version}"',
        ".SH NAME",
        f"{manual.program} \\- {manual.summary}",
        ".SH SYNOPSIS",
        f".B {manual.program}",
        roff(manual.usage),
        ".SH OPTIONS",
    ]
    for option in manual.options:
        value = "|".join(option.choices) or (
            option.value if option.names[0].startswith("-") else ""
        )
        lines += [
            ".TP",
            f"\\fB{roff(', '.join(option.names))}\\fR \\fI{roff(value)}\\fR",
            roff(option.text),
        ]
    lines += [
        ".SH EXAMPLES",
        ".nf",
        *(roff(line.strip()) for line in manual.footer if line),
        ".fi",
        ".SH EXIT STATUS",
        "0 for success, 1 for bad input or a failed step, 2 for a wrong call.",
        ".SH SEE ALSO",
        ", ".join(f"\\fB{other}\\fR(1)" for other in programs if other != manual.program),
        ".PP",
        "The manual is in /usr/share/doc/kiln.",
    ]
    return "\n".join(lines) + "\n"


def flags_of(manual: Manual) -> list[Option]:
    return [option for option in manual.options if option.names[0].startswith("-")]


def bash_completion(manual: Manual) -> str:
    function = "_" + manual.program.replace("-", "_")
    cases = "".join(
        f"        {'|'.join(option.names)}) words='{' '.join(option.choices)}' ;;\n"
        for option in manual.options
        if option.choices
    )
    names = " ".join(name for option in flags_of(manual) for name in option.names)
    return (
        f"{function}() {{\n    local words=\n    case $3 in\n{cases}    esac\n"
        f"    [[ $2 == -* ]] && words='{names}'\n"
        '    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")\n'
        f"}}\ncomplete -o default -F {function} {manual.program}\n"
    )


def zsh_completion(manuals: list[Manual]) -> str:
    def argument(option: Option, name: str) -> str:
        text = re.sub(r"([\[\]:\\])", r"\\\1", option.text).replace("'", "'\\''")
        action = f"({' '.join(option.choices)})" if option.choices else "_files"
        return f"'{name}[{text}]" + (f":value:{action}'" if option.value else "'")

    lines = [f"#compdef {' '.join(manual.program for manual in manuals)}", "case $service in"]
    for manual in manuals:
        arguments = [argument(option, name) for option in flags_of(manual) for name in option.names]
        lines.append(f"{manual.program}) _arguments {' '.join(arguments)} '*:file:_files' ;;")
    return "\n".join([*lines, "esac", ""])


def main() -> None:
    folder, share, *programs = sys.argv[1:]

    def write(name: str, content: bytes) -> None:
        (Path(share) / name).parent.mkdir(parents=True, exist_ok=True)
        (Path(share) / name).write_bytes(content)

    manuals = [read_manual(Path(folder) / program) for program in programs]
    for manual in manuals:
        write(
            f"man/man1/{manual.program}.1.gz",
            gzip.compress(man_page(manual, programs).encode(), mtime=0),
        )
        write(f"bash-completion/completions/{manual.program}", bash_completion(manual).encode())
    write("zsh/vendor-completions/_kiln", zsh_completion(manuals).encode())


if __name__ == "__main__":
    main()

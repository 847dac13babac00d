"""Follows each page of the manual in a folder of its own: run_manual.py BUILD [--samples] [PAGE...]

Games run headless for a few frames, and --watch bakes once. A command that cannot run here still
has its options checked against --help, and its paths against the repository. In the guides, a
comment that starts with a digit, a quote, a path or an attribute is a part of the output.
"""

import functools
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from manual_pages import EDITOR, PROGRAM, Command, Edit, broken_links, steps_of
from reader_files import provide

ROOT = Path(__file__).resolve().parents[2]

# These need a person, root, other machines or minutes. The editors, packages and network have
# tests of their own.
CANNOT_RUN = rf"sudo|parallel|sbatch|blender|python3|ctest|--host|--join|{EDITOR} [^-]" \
    r"|^scripts/|^build/|^bench/"
EXPECTED_OUTPUT = r"[\d']|\S+:\d|\w+=\""
CHECKING_TOOLS = r".*SAN_OPTIONS|LLVM_PROFILE_FILE"

SHELL_START = """set -e
apply() {
    case $1 in
        file) printf %s "$3" > "$2" ;;
        into) { head -n -1 "$2"; printf %s "$3"; tail -n 1 "$2"; } > .new; mv .new "$2" ;;
        diff) old=$(sed -n 's/^-//p' <<< "$3"); text=$(< "$2"); [[ $text == *"$old"* ]]
              printf '%s\\n' "${text/"$old"/"$(sed -n 's/^+//p' <<< "$3")"}" > "$2" ;;
    esac
}
"""


@functools.cache
def options_of(program: Path) -> set[str]:
    usage = subprocess.run([program, "--help"], capture_output=True, text=True, check=True).stdout
    return set(re.findall(r"--[a-z][\w-]*", usage))


def misspellings(command: str, programs: Path) -> Iterator[str]:
    for program, rest in re.findall(rf"\b({PROGRAM}|{EDITOR}) ([^&']*)", command):
        yield from set(re.findall(r"--[a-z][\w-]*", rest)) - options_of(programs / program)
    for path in re.findall(r"(?<![\w/])(?:assets-src|bench|scripts|tests)/[\w./-]+", command):
        if not (ROOT / path).exists():
            yield path


def unattended(command: str) -> str:
    def headless(match: re.Match[str]) -> str:
        wanted = {"--headless": "", "--size": "64x64", "--frames": "3"}
        if "--replay" in match[0]:
            del wanted["--frames"]
        added = (f"{name} {value}" for name, value in wanted.items() if name not in match[0])
        return f"{match[0]} {' '.join(added)} "

    once = re.sub(r" --watch( &$)?", "", command)
    return re.sub(r"(kiln-play|^my-game/my-game)\b[^&]*", headless, once)


def shell_lines(step: Command | Edit, is_guide: bool) -> list[str]:
    if isinstance(step, Edit):
        return [shlex.join(["apply", step.how, step.path, step.text])]
    command = unattended(step.text)
    # bash -e passes over a failure after "!" and before "&&".
    lines = [f"echo {shlex.quote('$ ' + command)}",
             f'{{ {command}; }} > "$HOME/said" 2>&1 || {{ cat "$HOME/said"; exit 1; }}',
             'cat "$HOME/said"']
    if is_guide and re.match(EXPECTED_OUTPUT, step.comment):
        lines.append(f'grep -qF -- {shlex.quote(step.comment)} "$HOME/said"')
    return lines


def follow(page: Path, build: Path, scratch: Path, runs_samples: bool) -> Iterator[str]:
    """Yields what is wrong with the page."""
    yield from (f"the link {link} leads nowhere" for link in broken_links(page))
    steps = list(steps_of(page))
    commands = [step.text for step in steps if isinstance(step, Command)]
    for command in commands:
        yield from (f"there is no {word}" for word in misspellings(command, build / "bin"))
    steps = [s for s in steps if isinstance(s, Edit) or not re.search(CANNOT_RUN, s.text)]
    if not steps or (any("assets-src/" in step.text for step in steps) != runs_samples):
        return
    folder = scratch / page.stem
    folder.mkdir()
    if runs_samples:
        (folder / "assets-src").symlink_to(ROOT / "assets-src")
    env = {"PATH": f"{build / 'bin'}:{os.environ['PATH']}", "HOME": str(scratch), "LC_ALL": "C",
           "Kiln_DIR": str(ROOT / "tests/docs/package"), "CMAKE_GENERATOR": "Ninja"}
    env |= {name: value for name, value in os.environ.items() if re.match(CHECKING_TOOLS, name)}
    provide(page.name, folder, build / "share/kiln/starter", env)
    lines = [line for step in steps for line in shell_lines(step, page.name.startswith("for-"))]
    result = subprocess.run(["bash", "-c", SHELL_START + "\n".join(lines)], cwd=folder, env=env,
                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True)
    print(f"{page.name}: {len(steps)} steps", flush=True)
    if result.returncode != 0:
        yield "this failed, or did not print what its comment shows:\n" + result.stdout[-1500:]


def main(build: str, *words: str) -> int:
    pages = [ROOT / word for word in words if word != "--samples"]
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, ".gitconfig").write_text("[user]\nname = reader\nemail = reader@localhost\n")
        for page in pages or [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            found = follow(page, Path(build).resolve(), Path(scratch), "--samples" in words)
            faults += [f"{page.name}: {fault}" for fault in found]
    print("\n".join(faults))
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

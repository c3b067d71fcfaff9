import graphlib
import os
import re
import subprocess

import pytest
from conftest import ROOT

PAGES = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md",
         *(f"docs/{p.name}" for p in ROOT.glob("docs/*.md"))]
SUBCOMMANDS = ["solve", "explain", "verify", "generate", "judge", "grade", "hand-back"]


def examples_in(page):
    """Each command in a console block, with the output shown below it, and its exit status.

    A block whose commands do not all succeed starts with their statuses: ```console 0 2
    """
    for statuses, block in re.findall(r"```console(.*)\n((?s:.*?))```", (ROOT / page).read_text()):
        examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
        for example, status in zip(examples, statuses.split() or "0" * len(examples), strict=True):
            yield *example, int(status)


def anchors_in(path):
    """As GitHub makes them from the headings."""
    text = re.sub(r"```.*?```", "", path.read_text(), flags=re.S)
    headings = re.findall(r"^#+ (.*)", text, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples_in(page))])
def test_the_examples_print_what_is_shown(chessboard, tmp_path, page):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "scripts").mkdir()
    for name in ("run", "chessboard"):
        (tmp_path / "scripts" / name).symlink_to(chessboard.path)
    env = {**os.environ, "PATH": f"{tmp_path / 'scripts'}:{os.environ['PATH']}"}
    flag = " --no-sandbox" if "--no-sandbox" in chessboard.words(["judge"]) else ""
    for command, shown, status in examples_in(page):
        if command == "scripts/test":  # That is what is running.
            continue
        command = re.sub(r"(chessboard|scripts/run) (judge|grade)", rf"\g<0>{flag}", command)
        result = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=tmp_path, env=env,
                                encoding="utf-8", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        printed = re.sub(r"(?<=again, add --seed )\d+", "…", result.stdout)
        assert printed.replace(flag, "") == shown.replace(flag, ""), command
        assert result.returncode == status, command


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", (ROOT / page).read_text()):
        if target.startswith("https://"):
            continue
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        assert not anchor or anchor in anchors_in(path), f"{target}#{anchor}"


@pytest.mark.parametrize("typed, offered", [
    ("", " ".join(["--help", "--version", *SUBCOMMANDS])),
    ("g", "generate grade"),
    ("verify -", "--help --grid --cell"),
    ("judge a.py --s", "--stdin --sizes"),
    ("generate --format c", "codejam csv"),
    ("solve --grid ", "auto"),
    ("solve --plan ", ""),
    ("grade --output ", ""),
])
def test_bash_completes_subcommands_flags_and_choices(chessboard, typed, offered):
    words = [str(chessboard.path), *typed.split(" ")]
    script = ('source packaging/chessboard.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '_chessboard "$1" "${@: -1}" "${@: -2:1}"; echo ${COMPREPLY[*]}')
    completed = subprocess.check_output(["bash", "-c", script, "-", *words], cwd=ROOT, text=True)
    assert sorted(completed.split()) == sorted(offered.split())


@pytest.mark.parametrize("subcommand", SUBCOMMANDS)
def test_each_flag_is_explained_in_the_manual(chessboard, subcommand):
    flags = re.findall(r"^ +(--[a-z-]+)", chessboard(subcommand, "--help").stdout, re.M)
    manual = "".join(page.read_text() for page in ROOT.glob("docs/*.md"))
    assert flags and set(flags) <= set(re.findall(r"--[a-z-]+", manual))


def test_includes_point_only_down_the_table_of_folders():
    folders = re.findall(r"^\| `src/(\w+)/`", (ROOT / "docs/architecture.md").read_text(), re.M)
    assert sorted(folders) == sorted(path.name for path in (ROOT / "src").iterdir())
    for path in ROOT.glob("src/*/**/*.?pp"):
        included = set(re.findall(r'#include "(\w+)/', path.read_text()))
        assert included <= set(folders[folders.index(path.relative_to(ROOT).parts[1]):]), path


def test_each_folder_of_the_source_has_its_own_tests():
    for folder in (ROOT / "src").iterdir():
        assert any((ROOT / "tests" / folder.name).glob("*test*")), folder.name


def test_the_pages_modules_import_each_other_in_no_circle():
    imports = {path: [(path.parent / f"{name}.ts").resolve()
                      for name in re.findall(r'from "(\.[^"]*)"', path.read_text())]
               for path in ROOT.glob("web/src/**/*.ts")}
    order = list(graphlib.TopologicalSorter(imports).static_order())  # A circle raises an error.
    assert order[-1] == ROOT / "web/src/main.ts"

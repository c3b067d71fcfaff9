"""The package and the library as others get them, after scripts/playground and scripts/package."""

import json
import os
import re
import shutil
import subprocess
import zipfile

import pytest
from conftest import only_if_thorough
from packages import built_deb, run


@pytest.fixture
def deb():
    return built_deb()


@pytest.fixture
def prefix(root, tmp_path):
    """An installed tree that has since been moved."""
    run("cmake", "--install", root / "build/release", "--prefix", tmp_path / "first")
    return (tmp_path / "first").rename(tmp_path / "moved")


class Consumer:
    """The program in docs/library.md, in a project of its own."""

    def __init__(self, root, folder):
        page = (root / "docs/library.md").read_text()
        self.folder = folder
        self.expected = re.search(r"```text\n(.*?)```", page, re.S)[1]
        self.find, self.fetch = re.findall(r"```cmake\n(.*?)```", page, re.S)
        (folder / "main.cpp").write_text(re.search(r"```cpp\n(.*?)```", page, re.S)[1])

    def build(self, getting, *flags):
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(app CXX)\nenable_testing()\n"
            f"add_executable(app main.cpp)\n{getting}"
        )
        # Any search for another package is an error.
        others = ["fmt", "hwy", "JPEG", "PNG", "CLI11", "nlohmann_json", "GTest", "benchmark"]
        build = self.folder / "build"
        run("cmake", "-GNinja", "-S", self.folder, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=1",
            *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in others), *flags)
        run("cmake", "--build", build)
        assert run(build / "app") == self.expected
        for entry in json.loads((build / "compile_commands.json").read_text()):
            assert " -W" not in entry["command"]
        assert "Total Tests: 0" in run("ctest", "--test-dir", build, "--show-only")
        run("cmake", "--install", build, "--prefix", self.folder / "theirs")
        assert not (self.folder / "theirs").exists()


@pytest.fixture
def consumer(root, tmp_path):
    return Consumer(root, tmp_path)


def test_the_command_from_the_deb_solves_judges_and_grades(deb, root, tmp_path, sandbox):
    run("dpkg-deb", "--extract", deb, tmp_path)
    command = tmp_path / "usr/bin/chessboard"
    assert run(command, "solve", root / "examples/leetcode.txt", cwd=tmp_path) == "2\n0\n-1\n"
    shutil.copy(root / "examples/solutions/solution.py", tmp_path)
    assert run(command, "judge", "solution.py", cwd=tmp_path).startswith("Accepted")
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as export:
        export.write(tmp_path / "solution.py", "Student A_1_assignsubmission_file/solution.py")
    run(command, "grade", "class.zip", "--output", "marks", cwd=tmp_path)
    grades = (tmp_path / "marks/grades.csv").read_text()
    assert "Student A,1,100,accepted" in grades.replace('"', "")


def test_the_deb_holds_the_page_with_its_languages_and_the_changes(deb):
    listed = run("dpkg-deb", "--contents", deb)
    for path in ("chessboard/chessboard.html", "chessboard/chessboard-python.js",
                 "chessboard/chessboard-cpp.js", "doc/chessboard/CHANGELOG.md",
                 "doc/chessboard/playground-notices.txt"):
        assert f"./usr/share/{path}" in listed


def test_the_deb_needs_its_libraries_and_insists_on_no_toolchain(deb):
    def names(field):
        return {part.split()[0] for part in run("dpkg-deb", "--field", deb, field).split(",")}

    libraries = {"libarchive13", "libc6", "libcsv3", "libfmt9", "libgcc-s1", "libjpeg62-turbo",
                 "libpng16-16", "libstdc++6"}
    assert names("Depends") == libraries | {"bubblewrap"}
    assert "bubblewrap (>= 0.7.0)" in run("dpkg-deb", "--field", deb, "Depends")
    assert names("Recommends") == {"python3"}
    toolchains = {"g++", "gcc", "default-jdk-headless", "nodejs", "golang-go"}
    assert toolchains | {"node-typescript", "rustc"} <= names("Suggests")


def test_lintian_finds_no_error(deb):
    run("lintian", "--fail-on", "error", deb)


def test_the_installed_tree_is_whole(prefix):
    assert run(prefix / "bin/chessboard", "solve", "[[1]]") == "0\n"
    for path in ("man/man1/chessboard.1", "bash-completion/completions/chessboard",
                 "chessboard/chessboard.html", "doc/chessboard/copyright"):
        assert (prefix / "share" / path).stat().st_size > 0


def test_the_man_page_has_each_subcommands_flags(prefix):
    page = (prefix / "share/man/man1/chessboard.1").read_text().replace("\\-", "-")
    for section, flag in [("solve", "--repair"), ("generate", "--distinct"), ("grade", "--layout")]:
        assert flag in page.split(f".SS {section}\n")[1].split(".fi")[0]


def test_a_program_builds_by_find_package(consumer, prefix):
    consumer.build(consumer.find, f"-DCMAKE_PREFIX_PATH={prefix}")


def test_a_program_builds_by_pkg_config(consumer, prefix, tmp_path):
    [file] = prefix.rglob("chessboard.pc")
    env = {**os.environ, "PKG_CONFIG_PATH": str(file.parent)}
    flags = run("pkg-config", "--cflags", "--libs", "chessboard", env=env).split()
    run("c++", "-std=c++20", "main.cpp", *flags, "-o", "app", cwd=tmp_path)
    assert run(tmp_path / "app") == consumer.expected


def test_a_program_builds_by_fetch_content(consumer, root, tmp_path):
    only_if_thorough()  # It ends in add_subdirectory.
    source = tmp_path / "source"
    shutil.copytree(root, source, ignore=shutil.ignore_patterns("build", "node_modules", ".git"))
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "--initial-branch=main"], ["add", "."], ["commit", "--message=Copy"]):
        run(*git, *step)
    consumer.build(consumer.fetch.replace("<this repository's URL>", source.as_uri()))


def test_a_program_builds_by_add_subdirectory(consumer, root):
    link = consumer.find.splitlines()[-1]
    consumer.build(f'add_subdirectory("{root}" chessboard)\n{link}\n')


ONLY_HEADERS = """
constexpr int cells[3][3] = {{0, 1, 1}, {1, 0, 0}, {1, 0, 0}};
static_assert(chessboard::count_moves(cells) == 2);
class Solution {};
int main() {}
"""


def test_the_single_file_is_current_and_builds_alone(root, tmp_path):
    text = (root / "single/count_moves.hpp").read_text()
    assert text == run(root / "scripts/single-header", "--library"), "see CONTRIBUTING.md"
    (tmp_path / "copy.hpp").write_text(text)
    (tmp_path / "main.cpp").write_text('#include "copy.hpp"\n' * 2 + ONLY_HEADERS)
    run("c++", "-std=c++20", "-fno-exceptions", "-Wall", "-Werror", "main.cpp", cwd=tmp_path)


COUNTS = """
#include <iostream>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> rows;
  for (std::string line; std::getline(std::cin, line);) {
    if (!line.empty()) rows.push_back(line);
    if (line.empty()) std::cout << chessboard::count_moves(rows) << '\\n', rows.clear();
  }
}
"""


def test_with_its_tuning_deleted_the_single_file_gives_the_same_answers(chessboard, root, tmp_path):
    text = (root / "single/count_moves.hpp").read_text()
    method, rest = text.split("// THE TUNING")
    plain = method + rest.split("// END OF THE TUNING")[1]
    assert not any(word in plain for word in ("#pragma", "gnu::", "__builtin"))
    literals = "".join(
        chessboard("generate", "--size", size, "--kind", kind, "--count", 20).stdout
        for size in (2, 5, "3x40", "31x150") for kind in ("solvable", "near-miss", "unbalanced"))
    boards = "".join("".join("".join(map(str, row)) + "\n" for row in json.loads(line)) + "\n"
                     for line in literals.splitlines())
    for header in (text, plain):
        (tmp_path / "main.cpp").write_text(header + COUNTS)
        run("c++", "-std=c++20", "-Wall", "-Werror", "main.cpp", cwd=tmp_path)
        printed = subprocess.check_output(tmp_path / "a.out", input=boards, text=True)
        assert printed == chessboard("solve", input=literals).stdout


@pytest.mark.parametrize("is_installed", [False, True])
def test_the_headers_target_builds_with_no_exceptions(root, prefix, tmp_path, is_installed):
    getting = "find_package(chessboard)" if is_installed else f'add_subdirectory("{root}" theirs)'
    (tmp_path / "main.cpp").write_text("#include <chessboard/count_moves.hpp>" + ONLY_HEADERS)
    (tmp_path / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.21)\nproject(app CXX)\n{getting}\n"
        "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE chessboard::headers)\n")
    run("cmake", "-GNinja", "-S", tmp_path, "-B", tmp_path / "build",
        f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_FLAGS=-fno-exceptions")
    run("cmake", "--build", tmp_path / "build")

"""What is bundled is found in the builds themselves, and each part of it must have its notice."""

import json
import re
from pathlib import Path

import pytest
from packages import built_deb, run

# The compiler's own, and the libraries that the .deb depends on. No copy of those is shipped.
NOT_BUNDLED = {"libc6-dev", "libgcc-12-dev", "libstdc++-12-dev", "linux-libc-dev",
               "libarchive-dev", "libcsv-dev", "libjpeg62-turbo-dev", "libpng-dev"}
# By a symbol that shows each library in Pyodide's WebAssembly.
IN_PYODIDE = {"Py_Initialize": "python3.11", "BZ2_bzCompress": "libbz2-1.0", "ffi_call": "libffi8",
              "PyInit_pyexpat": "libexpat1", "PyInit_zlib": "zlib1g", "ZSTD_compress": "libzstd1"}


def assert_holds(notices, path):
    assert " ".join(Path(path).read_text().split()) in " ".join(notices.split()), path


def packages_compiled_in(build):
    """The Debian package of each header that the product's own sources have included."""
    rules = run("ninja", "-C", build, "-t", "deps").split("\n\n")
    paths = {line.strip() for rule in rules if rule.startswith(("src/", "web/"))
             for line in rule.splitlines()[1:]}
    headers = {path for path in ((build / path).resolve() for path in paths)
               if path.is_relative_to("/usr/include")}
    owners = run("dpkg-query", "--search", *headers)
    return set(re.findall(r"^[^:]+", owners, re.M)) - NOT_BUNDLED


@pytest.fixture(scope="module")
def docs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    run("dpkg-deb", "--extract", built_deb(), folder)
    return folder / "usr/share/doc/chessboard"


@pytest.fixture
def places(root, docs):
    """The notices that travel inside one of the page's files, and those in the .deb."""
    def read(name):
        text = (root / "build/web" / name).read_text()
        if name.endswith(".js"):
            own = "\n".join(re.findall(r"^//(.*)", text, re.M))
        else:
            own = text[text.rindex("</script>"):].split("<!--", 1)[1].split("-->")[0]
        return own, (docs / "playground-notices.txt").read_text()

    return read


def test_the_deb_has_the_licence_of_each_library_in_the_command(root, docs):
    packages = packages_compiled_in(root / "build/release")
    assert "libcli11-dev" in packages
    for package in packages:
        assert_holds((docs / "command-notices.txt").read_text(),
                     f"/usr/share/doc/{package}/copyright")


def test_each_parser_that_is_compiled_in_has_its_licence(root, docs, places):
    for build, all_notices in [("release", [(docs / "command-notices.txt").read_text()]),
                               ("web", places("chessboard.html"))]:
        rules = (root / "build" / build / "build.ninja").read_text()
        names = set(re.findall(r"grammars/node_modules/([\w-]+)", rules))
        assert {"tree-sitter", "tree-sitter-cpp"} <= names
        for notices in all_notices:
            for name in names:
                assert_holds(notices, root / "grammars/node_modules" / name / "LICENSE")


def test_the_page_has_the_licence_of_each_library_in_its_engine(root, places):
    packages = packages_compiled_in(root / "build/web")
    assert "nlohmann-json3-dev" in packages
    for notices in places("chessboard.html"):
        for package in packages:
            assert_holds(notices, f"/usr/share/doc/{package}/copyright")


def test_the_page_has_the_licence_of_each_npm_package_that_it_imports(root, places):
    locked = json.loads((root / "web/package-lock.json").read_text())["packages"]
    code = "".join(path.read_text() for path in root.glob("web/src/**/*.ts"))
    imported = re.findall(r'^import (?!type )[^"]*"((?:@[\w-]+/)?[\w-]+)[/"]', code, re.M)
    names = {name for name in imported if f"node_modules/{name}" in locked}
    assert {"lodash", "@codemirror/view"} <= names
    for notices in places("chessboard.html"):
        for name in names:
            assert f"== {name} ==" in notices
            for file in root.glob(f"web/node_modules/{name}/LICENSE*"):
                assert_holds(notices, file)


def test_python_has_the_licence_of_each_library_in_pyodide(root, places):
    pyodide = root / "web/node_modules/pyodide"
    wasm = (pyodide / "pyodide.asm.wasm").read_bytes()
    sources = json.loads((pyodide / "pyodide.mjs.map").read_text())["sources"]
    for notices in places("chessboard-python.js"):
        for symbol, package in IN_PYODIDE.items():
            assert symbol.encode() in wasm
            assert_holds(notices, f"/usr/share/doc/{package}/copyright")
        assert_holds(notices, "/usr/share/doc/python3-sortedcontainers/copyright")
        for licence in ("MPL-2.0", "Apache-2.0"):
            assert_holds(notices, f"/usr/share/common-licenses/{licence}")
        assert all(Path(source).stem in notices for source in sources if "/vendor/" in source)


def test_cpp_has_the_licence_of_each_package_in_its_compiler(root, places):
    bundle = (root / "web/node_modules/@yowasp/clang/gen/bundle.js").read_text()
    names = set(re.findall(r"^// node_modules/((?:@[\w-]+/)?[\w-]+)", bundle, re.M))
    assert names
    for notices in places("chessboard-cpp.js"):
        assert all(f"== {name} ==" in notices for name in names)
        assert "LLVM Exceptions to the Apache 2.0 License" in notices
        assert_holds(notices, "/usr/share/doc/wasi-libc/copyright")
        assert_holds(notices, "/usr/share/common-licenses/Apache-2.0")

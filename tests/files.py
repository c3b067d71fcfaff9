"""Making the files that tests hand in, and reading the tables that they compare."""

import csv
import io
import zipfile


def zipped(files, zip64=False):
    """`files` is a dict, or pairs of a name and a content if a name is to stand twice."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            with archive.open(name, "w", force_zip64=zip64) as file:
                file.write(content.encode() if isinstance(content, str) else content)
    return data.getvalue()


def write_all(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def rows_in(path, delimiter=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=delimiter))
    assert rows, path
    return rows


def grades_in(folder):
    return rows_in(folder / "grades.csv")


def expected_in(folder):
    return rows_in(folder / "EXPECTED.tsv", "\t")

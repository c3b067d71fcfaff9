"""No student is merged, split or lost, whatever the export's layout and archive."""

import io
import os
import random
import subprocess
import tarfile

import pytest
from files import grades_in, zipped

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")

WRONG = "def movesToChessboard(board): return -1\n"


@pytest.fixture
def right(example):
    return example("py")


def tarred(files, mode):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content.encode())
            archive.addfile(member, io.BytesIO(content.encode()))
    return data.getvalue()


class Outcome:
    def __init__(self, result, folder):
        self.message, self.printed, self.folder = result.stderr, result.stdout, folder
        self.rows = grades_in(folder) if folder.exists() else None
        has_all_scores = self.rows and all(self.column("score"))
        assert result.returncode == (0 if has_all_scores else 2), self.message

    def column(self, name):
        assert self.rows, self.message
        return [row[name] for row in self.rows]


@pytest.fixture
def grade(chessboard, tmp_path_factory):
    def run(export, *flags):
        folder = tmp_path_factory.mktemp("run")
        data = export if isinstance(export, bytes) else zipped(export)
        (folder / "export").write_bytes(data)
        words = chessboard.words(["grade", "export", "--output", "marks", "--sizes", "2-3", *flags])
        result = subprocess.run(words, cwd=folder, capture_output=True, text=True)
        return Outcome(result, folder / "marks")

    return run


def mark_of(row):
    if row["score"] in ("100", ""):
        return "R" if row["score"] else "-"
    return "W" if row["verdict"] == "wrong-answer" else "?"


# For each student, what the row may be: Right, Wrong or empty.
@pytest.mark.parametrize("name, flags, marks", [
    ("plain_names_with_digits", ["--layout", "plain"], "R W W"),
    ("students_named_like_clutter", [], "R R R- R"),
    ("blackboard", [], "R W"),
    ("brightspace", [], "R W"),
    ("canvas", [], "R R W"),
    ("canvas_anonymous", [], "R W"),
    ("canvas_quiz", [], "R W"),
    ("zip64", [], "R W"),
    ("moodle_right_work", [], "R R R R R R R - R- R-"),
])
def test_each_sample_export_gets_its_marks(grade, shared, name, flags, marks):
    outcome = grade((shared / f"faults/exports/{name}.zip").read_bytes(), *flags)
    for row, allowed in zip(outcome.rows, marks.split(), strict=True):
        assert mark_of(row) in allowed, row


@pytest.mark.parametrize("name, named", [
    ("plain_names_with_digits", "--layout plain"), ("wrapped_beside_a_readme", '"class"')])
def test_a_sample_export_that_leaves_a_doubt_is_refused(grade, shared, name, named):
    outcome = grade((shared / f"faults/exports/{name}.zip").read_bytes())
    assert outcome.rows is None and named in outcome.message


NAMES = [". Ng", ".hidden", "target", "venv", "李 明", "Zoë O'Neil", "Иван", "a.b", "007", "LATE",
         "x_1", "lab_3_2026_a", "anon", "Ann - Marie", "b_7_assignsubmission_file", "index.html",
         "hw_u_attempt_2026-01-02-03-04-05_a", "1-2 - C - May 1, 2026 900 PM", "Ann", "Ann"]
FILES = ["a.pdf", "part-1.pdf", "part-2.pdf", "1_2_3.pdf", "x_9_assignsubmission_file_a.pdf",
         "q1_question_2_3_a.pdf", "u_attempt_2026-01-02-03-04-05_a.pdf", "a - b.pdf", "解.pdf"]


def letters_of(name):
    return "".join(filter(str.isalnum, name)).lower()


# From a name, a number of the student's own, a number of the file's own, and the file's name.
FORMS = {
    "moodle": lambda s, i, k, f: f"{s.replace('_', ' ')}_{i}_assignsubmission_file/{f}",
    "moodle, flat": lambda s, i, k, f: f"{s.replace('_', ' ')}_{i}_assignsubmission_file_{f}",
    "canvas": lambda s, i, k, f: f"{letters_of(s)}{'_LATE' * (i % 2)}_{i}_{k}_{f}",
    "canvas, anonymous": lambda s, i, k, f: f"{'LATE_' * (i % 2)}anon_{i}x_{k}_{f}",
    "canvas, quiz": lambda s, i, k, f: f"{letters_of(s)}_a{i}_question_5_{k}_{f}",
    "blackboard": lambda s, i, k, f: f"Lab_2_{i}{s}_attempt_2026-12-0{k % 2 + 1}-10-00-00_{f}",
    "brightspace": lambda s, i, k, f: f"{i}-7 - {s} - Dec {k % 2 + 1}, 2026 926 PM/{f}",
    "plain": lambda s, i, k, f: f"{s}{i}/{f}",
    "plain, flat": lambda s, i, k, f: f"{s}{i}_{f}",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_student_of_a_random_class_comes_back_once(grade, form):
    """A row with no code lists its files, and each file's name ends with its own number."""
    refusals = 0
    for seed in range(12):
        draw = random.Random(f"{form} {seed}")
        numbers = iter(range(1000, 2000))
        entries, owned = [], []
        for name in draw.sample(NAMES, draw.randint(2, 8)):
            student, own = next(numbers), set()
            for file in draw.sample(FILES, 1 if form == "plain, flat" else draw.randint(1, 3)):
                k = next(numbers)
                entries.append((FORMS[form](name, student, k, f"{file}.n{k}"), ""))
                own.add(k)
            owned.append(sorted(own))
        draw.shuffle(entries)
        outcome = grade(entries)
        if outcome.rows is None:
            assert "--layout" in outcome.message
            refusals += 1
            outcome = grade(entries, "--layout", form.split(",")[0])
        found = [[k for own in owned for k in own if f".n{k}" in summary]
                 for summary in outcome.column("summary")]
        assert sorted(found) == owned, entries
    assert refusals == 0 or form.startswith("plain")


@pytest.mark.parametrize("names, named", [
    (["class/a.py", "class/b.py"], '"class"'),
    (["class.zip"], '"class"'),
    (["am/A_1_assignsubmission_file/a.py", "pm/B_2_assignsubmission_file/a.py"], '"pm"'),
    (["A_1_assignsubmission_file/a.py", "notes.txt"], '"notes.txt"'),
    (["hw_1_11_a.py", "hw_2_12_b.py"], '"hw"'),
    (["ann_3_2026_a.py", "bob_3_2026_a.py"], "the ID 3"),
])
def test_a_doubt_about_who_is_who_is_refused_until_the_layout_is_given(grade, names, named):
    export = dict.fromkeys(names, "")
    refusal = grade(export)
    assert refusal.rows is None and named in refusal.message and "--layout" in refusal.message
    assert len(grade(export, "--layout", "plain").rows) == len({n.split("/")[0] for n in names})


def test_a_layout_that_is_given_must_fit(grade):
    assert "no entry fits --layout moodle" in grade({"a.py": ""}, "--layout", "moodle").message
    assert "one of blackboard, " in grade({"a.py": ""}, "--layout", "sakai").message


def test_what_is_left_out_at_the_top_is_named(grade):
    outcome = grade({"index.html": "", "__MACOSX/._a": "", "1-2 - A - 1 mai 2026 0900 - a.pdf": ""})
    assert outcome.column("student") == ["A"] and "__MACOSX, index.html" in outcome.message


@pytest.mark.parametrize("order", [1, -1])
def test_two_entries_with_one_name_are_both_kept(grade, right, order):
    both = [right, WRONG][::order]
    outcome = grade([("A/a.py", code) for code in both] + [("b.py", code) for code in both])
    assert outcome.column("score") == ["100", *["100", "0"][::order]]


def test_each_kind_of_archive_is_an_export_and_a_hand_in(grade, right, tmp_path):
    files = {"Zoë/解.py": right, "李/a.py": WRONG}
    for name, code in files.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(code)
    subprocess.run(["cmake", "-E", "tar", "cf", "a.7z", "--format=7zip", *files], cwd=tmp_path,
                   check=True, env={"LC_ALL": "C.UTF-8", "PATH": os.environ["PATH"]})
    archives = {"a.7z": (tmp_path / "a.7z").read_bytes(), "b.zip": zipped(files, zip64=True),
                **{f"c.tar.{kind}": tarred(files, f"w:{kind}") for kind in ("bz2", "gz", "xz")}}
    for archive in archives.values():
        outcome = grade(archive)
        assert outcome.column("student") == ["Zoë", "李"] and outcome.column("score") == ["100", "0"]
    outcome = grade(archives)
    assert outcome.column("file") == [f"{name}/Zoë/解.py" for name in archives]


def test_an_export_that_was_cut_short_is_refused(grade, right):
    files = {f"s{k}.py": right + f"# {random.Random(k).random()}" for k in range(9)}
    for whole in zipped(files), tarred(files, "w:gz"):
        outcome = grade(whole[:len(whole) * 9 // 10])
        assert outcome.rows is None and "damaged" in outcome.message


def with_damaged_content(files):
    data = bytearray(zipped(files))
    start = 30 + len(next(iter(files)))
    data[start:start + 8] = b"\xff" * 8
    return bytes(data)


def with_wrong_checksum(files):
    data = bytearray(zipped(files))
    for start, offset in [(b"PK\3\4", 14), (b"PK\1\2", 16)]:
        data[data.index(start) + offset] ^= 1
    return bytes(data)


def test_a_bad_file_is_named_and_spoils_no_right_one_beside_it(grade, right):
    deep = zipped({"a.py": right})
    for _ in range(3):
        deep = zipped({"inner.zip": deep})
    bad = [("damaged", zipped({"a.py": right})[:-30]),
           ("damaged", with_damaged_content({"a.py": right})),
           ("16 MiB", zipped({"a.py": b"#" * (17 << 20)})),
           ("128 MiB", zipped({f"{k}.dat": bytes(15 << 20) for k in range(9)})),
           ("2000 files", zipped({f"{k}.dat": "" for k in range(2001)})),
           ("too long", zipped({"a" * 300 + ".py": right})),
           ("other archives", deep)]
    alone = {f"s{k}/old.zip": data for k, (_, data) in enumerate(bad)}
    outcome = grade(alone)
    for row, (reason, _) in zip(outcome.rows, bad, strict=True):
        assert row["score"] == "" and reason in row["summary"]
    beside = alone | {f"s{k}/z.py": right for k in range(len(bad))}
    assert set(grade(beside).column("score")) == {"100"}


@pytest.mark.parametrize("damaged", [with_damaged_content, with_wrong_checksum])
def test_the_file_after_a_damaged_one_is_read(grade, right, damaged):
    own = damaged({"a.py": WRONG, "b.py": right})
    outcome = grade(damaged({"a.py": right, "b.py": right, "c.zip": own}))
    assert outcome.column("score") == ["", "100", "100"]


def test_no_name_leads_out_of_the_students_folder(grade, right, tmp_path):
    outside = tmp_path / "outside.py"
    inner = zipped({"../" * 9 + str(outside): right, str(outside): right})
    outcome = grade({"a_1_2_a.zip": inner, "b_3_4_..": "", "b_3_5_a.py": right})
    assert outcome.column("score") == ["100", "100"] and not outside.exists()


@pytest.mark.parametrize("form, upload", [
    ("{}_{}_assignsubmission_file/{}", 'Identifier,Full name,Grade,Last modified (grade)\n'
     'Participant 7,"a",100,\nParticipant 8,"b",0,\n'),
    ("{}_{}_55_{}", 'Student,ID,Section,Transform to Chessboard\nPoints Possible,,,100\n'
     '"a",7,,100\n"b",8,,0\n'),
    ("anon_{}{}_55_{}", None),
    ("{}{}/{}", None),
])
def test_the_upload_has_its_importers_columns_and_no_row_that_would_clear_a_score(
        grade, right, form, upload):
    outcome = grade({form.format("a", 7, "a.py"): right, form.format("b", 8, "a.py"): WRONG,
                     form.format("c", 9, "a.zip"): "damaged"})
    file = outcome.folder / "upload.csv"
    assert (file.read_text() if file.exists() else None) == upload
    assert outcome.printed.endswith("Graded 2 of 3 students. 1 needs your eye.\n")

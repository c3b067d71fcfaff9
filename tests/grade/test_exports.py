"""No student is merged, split or lost, whatever the export's layout and archive."""

import csv
import gzip
import io
import json
import os
import random
import re
import subprocess
import tarfile
import zipfile

import pytest
from conftest import not_under_sanitizers, only_if_thorough
from files import grades_in, rows_in, write_all, zipped

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")

WRONG = "def movesToChessboard(board): return 0 if len(board) == 2 else -1\n"
ITS_SCORE = "25"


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
        is_whole = has_all_scores and " not in " not in self.message
        assert result.returncode == (0 if is_whole else 2), self.message

    def column(self, name):
        assert self.rows, self.message
        return [row[name] for row in self.rows]


@pytest.fixture
def grade(chessboard, tmp_path_factory):
    def run(export, *flags):
        folder = tmp_path_factory.mktemp("run")
        data = export if isinstance(export, bytes) else zipped(export)
        (folder / "export").write_bytes(data)
        sizes = [] if "--sizes" in flags else ["--sizes", "2-3"]
        words = chessboard.words(["grade", "export", "--output", "marks", *sizes, *flags])
        result = subprocess.run(words, cwd=folder, capture_output=True, text=True)
        return Outcome(result, folder / "marks")

    return run


def mark_of(row):
    # In the older samples, several students have the very same file.
    if row["verdict"] == "wrong-answer" and row["measured"] and (
            row["score"] or row["measured"] == "0" or row["same_as"]):
        return "W"
    if re.search("would score 100, but .* handed in the same code", row["summary"]):
        return "R"
    return {"100": "R", "": "-"}.get(row["score"], "?")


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
@not_under_sanitizers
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
@not_under_sanitizers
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
@not_under_sanitizers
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
    outcome = grade([("A/a.py", code) for code in both] +
                    [("b.py", code + "b = 1") for code in both])
    assert outcome.column("score") == ["100", *["100", ITS_SCORE][::order]]


def test_each_kind_of_archive_is_an_export_and_a_hand_in(grade, right, tmp_path):
    files = {"Zoë/解.py": right, "李/a.py": WRONG}
    for name, code in files.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(code)
    subprocess.run(["cmake", "-E", "tar", "cf", "a.7z", "--format=7zip", *files], cwd=tmp_path,
                   check=True, env={"LC_ALL": "C.UTF-8", "PATH": os.environ["PATH"]})
    archives = {"a.7z": (tmp_path / "a.7z").read_bytes(), "b.zip": zipped(files, zip64=True),
                **{f"c.tar.{kind}": tarred(files, f"w:{kind}") for kind in ("bz2", "gz", "xz")},
                "d.tbz2": tarred(files, "w:bz2"), "e.txz": tarred(files, "w:xz")}
    for archive in archives.values():
        outcome = grade(archive)
        assert outcome.column("student") == ["Zoë", "李"]
        assert outcome.column("score") == ["100", ITS_SCORE]
    outcome = grade(archives, "--file", "解.py")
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
    beside = alone | {f"s{k}/z.py": right + f"#{k}" for k in range(len(bad))}
    assert set(grade(beside).column("score")) == {"100"}


@pytest.mark.parametrize("damaged", [with_damaged_content, with_wrong_checksum])
def test_the_file_after_a_damaged_one_is_read(grade, right, damaged):
    own = damaged({"a.py": WRONG, "b.py": right + "#"})
    outcome = grade(damaged({"a.py": right, "b.py": right, "c.zip": own}))
    assert outcome.column("score") == ["", "100", "100"]


def test_no_name_leads_out_of_the_students_folder(grade, right, tmp_path):
    outside = tmp_path / "outside.py"
    inner = zipped({"../" * 9 + str(outside): right, str(outside): right})
    outcome = grade({"a_1_2_a.zip": inner, "b_3_4_..": "", "b_3_5_a.py": right})
    assert outcome.column("score") == ["100", "100"] and not outside.exists()


@pytest.mark.parametrize("layout, students", [
    ("moodle", {"A": "100", "B": "100", "C": "", "D": "", "E": "", "F": "", "G": "100", "H": "100",
                "I": "", "J": ""}),
    ("brightspace", {"A": "100", "B": "100"}),
    ("blackboard", {"stu_001": "87", "stu_002": "100"})])
@not_under_sanitizers
def test_drafts_templates_and_notebooks_get_the_score_of_the_students_own_work(
        grade, shared, layout, students):
    export = (shared / f"misses/class/{layout}.zip").read_bytes()
    outcome = grade(export, "--sizes", "2")
    found = {row["student"].removeprefix("Student "): row for row in outcome.rows}
    assert {name: row["score"] for name, row in found.items()} == {
        name: "75" if score == "87" else score for name, score in students.items()}
    if layout == "moodle":
        assert found["J"]["measured"] == "75" and found["J"]["same_as"]
        assert "Student F handed in the same" in found["E"]["summary"]
        assert grade(export, "--file", "solution.*", "--only", "6").column("score") == ["87"]


@pytest.mark.parametrize("form", [form for form in FORMS if form != "plain, flat"])
@not_under_sanitizers
def test_no_student_gets_a_score_that_their_own_best_work_did_not_earn(
        grade, right, root, tmp_path, form):
    if "," in form:
        only_if_thorough()  # Another form of the same layout.
    draw = random.Random(form)
    starter = (root / "src/languages/python/starter.py").read_text()
    scaffold = "def movesToChessboard(board):\n    return -1 if board[0] == board[1] else 0\n"
    write_all(tmp_path / "course", {"a.py": starter, "b.py": scaffold, "model/c.py": right})
    helper = right.replace("movesToChessboard", "f") + "solve = Solution().f\n"

    def touched(code):
        return draw.choice(["# Read\n" + code, code.replace("\n", "\r\n"),
                            code.replace("    ", "\t"), code.replace(" = ", "=") + "\n\n"])

    numbers = iter(range(1000, 2000))
    entries, earned, sure = [], [], []
    for name in ("ann", "bob", "cy", "di", "ed", "flo"):
        sign = f"\nauthor = '{name}'\n"
        cells = [{"cell_type": "code", "source": text}
                 for text in (starter, "%%time\n" + right + sign)]
        score, files = draw.choice([
            ("100", {"final.py": right + sign}),
            ("100", {"work.ipynb": json.dumps({"cells": cells})}),
            ("100", {"main.py": "from parts import solve as movesToChessboard" + sign,
                     "parts.py": helper + sign}),
            (ITS_SCORE, {"final.py": WRONG + sign}), ("", {"final.py": touched(starter)})])
        if name > "e":
            score, files = "", {"final.py": touched(scaffold)}
        extras = {"draft.py": "def movesToChessboard(b): return 1" + sign, "notes.pdf": "%PDF"}
        files |= dict(draw.sample(sorted(extras.items()), draw.randint(0, 2)))
        has_model = name < "c"
        if has_model:
            files["reference.py"] = touched(right)
        earned.append(score)
        sure.append("" if has_model and score != "100" else score)
        student = next(numbers)
        # An even number keeps the files in one attempt.
        entries += [(FORMS[form](name, student, 2 * next(numbers), file), text)
                    for file, text in files.items()]
    for flags, scores in [([], sure), (["--template", tmp_path / "course"], earned)]:
        outcome = grade(entries, "--layout", form.split(",")[0], *flags)
        # In each layout, the order of the IDs and that of the names is the same.
        assert outcome.column("score") == scores, outcome.column("summary")


@pytest.mark.parametrize("top, older, newer", [
    ("hw_u_attempt_{}_", "2026-09-30-23-00-00", "2026-10-01-08-00-00"),
    ("1-2 - U - {} - ", "Sep 30, 2026 1105 PM", "Oct 1, 2026 800 AM"),
    ("1-2 - U- {}/", "Oct 9, 2026 1215 AM", "Oct 9, 2026 100 AM")])
@not_under_sanitizers
def test_only_a_newer_attempt_that_is_broken_casts_doubt(grade, top, older, newer):
    for broken, working, score in [(older, newer, ITS_SCORE), (newer, older, "")]:
        files = {top.format(broken) + "a.py": WRONG + "(", top.format(working) + "a.py": WRONG}
        assert grade(files).column("score") == [score]


def test_blackboards_receipt_shows_where_the_username_starts(grade):
    outcome = grade({f"Lab_1_{user}_attempt_2026-01-02-03-04-05.txt": f"Name: A (B) C ({user})\r\n"
                     for user in ("x_y_1", "x_y_2")})
    assert outcome.column("student") == ["x_y_1", "x_y_2"]


@pytest.mark.parametrize("names, ids", [
    (["red_1_501_9001_a.pdf", "red_2_LATE_502_9002_7_a.pdf"], ["501", "502"]),
    (["ann_501_9001_2026001_a.pdf", "bob_502_9002_a.pdf"], ["501", "502"]),
    (["bob_502_9002_a.pdf", "year_2026_501_9001_a.pdf"], ["502", ""])])
def test_canvas_gets_no_id_that_may_be_a_part_of_a_name(grade, names, ids):
    assert grade(dict.fromkeys(names, "")).column("id") == ids


@pytest.mark.parametrize("sign", ["X", "é"])  # With the second, the name claims to be UTF-8.
def test_a_name_that_is_not_utf8_changes_no_other(grade, right, sign):
    export = zipped({"Zoe/a.py": right, f"Ren{sign}/a.py": WRONG, "JoZZ/a.pdf": ""})
    export = export.replace(f"Ren{sign}".encode(), b"Ren" + b"\x82" * len(sign.encode()))
    outcome = grade(export.replace(b"JoZZ", "Joë".encode()))
    assert outcome.column("student") == ["Joë", "Ren" + "é" * len(sign.encode()), "Zoe"]
    assert outcome.column("score") == ["", ITS_SCORE, "100"]


def test_a_compressed_text_casts_no_doubt_and_a_hard_link_is_a_file(grade, right, tmp_path):
    write_all(tmp_path / "class", {"a/notes.md": right, "b/a.py": WRONG})
    os.link(tmp_path / "class/a/notes.md", tmp_path / "class/a/solution.py")
    (tmp_path / "class/b/tests.txt.gz").write_bytes(gzip.compress(b"2\n0 1\n1 0\n"))
    with tarfile.open(tmp_path / "all.tar", "w") as archive:
        archive.add(tmp_path / "class", ".")
        assert archive.getmember("./a/solution.py").islnk()
    assert grade((tmp_path / "all.tar").read_bytes()).column("score") == ["100", ITS_SCORE]


@pytest.mark.parametrize("form, upload, feedback", [
    ("{}_{}_assignsubmission_file/{}", None, None),
    ("{}_{}_55_{}", 'Student,ID,Section,Transform to Chessboard\n"a",7,,100%\n"b",8,,25%\n',
     "a_7_55_feedback.txt"),
    ("{1}-3 - {0} - May 1, 2026 900 PM - {2}", None, "7-3 - a - May 1, 2026 900 PM - feedback.txt"),
    ("anon_{}{}_55_{}", None, "anon_a7_55_feedback.txt"),
    ("{}{}/{}", None, None),
])
@not_under_sanitizers
def test_the_uploads_have_their_systems_form_and_no_row_that_would_clear_a_score(
        grade, right, form, upload, feedback):
    outcome = grade({form.format("a", 7, "a.py"): right, form.format("b", 8, "a.py"): WRONG,
                     form.format("c", 9, "a.zip"): "damaged"})
    file, bundle = outcome.folder / "upload.csv", outcome.folder / "feedback.zip"
    assert (file.read_text() if file.exists() else None) == upload
    assert bundle.exists() == bool(feedback)
    if feedback:
        with zipfile.ZipFile(bundle) as archive:
            assert len(archive.namelist()) == (2 if "_55_" in form else 3)  # Canvas has c's zip.
            [own] = outcome.folder.glob("feedback/*7.txt")
            assert archive.read(feedback) == own.read_bytes()
    assert outcome.printed.endswith("Graded 2 of 3 students. 1 needs your eye.\n")


WORKSHEET = [
    ["Identifier", "Full name", "Status", "Grade", "Maximum grade", "Online text",
     "Last modified (grade)", "Feedback comments"],
    ["Participant 7", "Zoë O'Neil", "Submitted", "", "12.50", "=1+1", "-", '- Good, "neat"\nwork'],
    ["Participant 8", "Bo_Li", "Submitted", "", "12.50", "", "5 October 2026, 9:00 AM", ""],
    ["Participant 9", "Cy", "Submitted", "5.00", "12.50", "", "-", ""],
    ["Participant 10", "Di", "Submitted", "4.00", "12.50", "", "-", ""]]


@pytest.mark.parametrize("separator, above",
                         [(",", ""), (";", "\ufeffWeek 3\r\n;;\r\n"), ("\t", "\n")])
def test_moodles_worksheet_is_filled_in_where_the_id_and_the_name_agree(
        grade, right, tmp_path, separator, above):
    with open(tmp_path / "sheet.csv", "w", newline="") as file:
        file.write(above)
        csv.writer(file, delimiter=separator).writerows(WORKSHEET)
    handed_in = {"Zoë ONeil_7": right, "Bo Li_8": WRONG, "Team Red_9": right, "Di_10": "("}
    outcome = grade({f"{name}_assignsubmission_file/a.py": code
                     for name, code in handed_in.items()},
                    "--worksheet", tmp_path / "sheet.csv")
    assert [[*row.values()] for row in rows_in(outcome.folder / "upload.csv")] == [
        ["Participant 8", "Bo_Li", "3.12", "12.50", "5 October 2026, 9:00 AM"],
        ["Participant 7", "Zoë O'Neil", "12.50", "12.50", "-"]]
    assert "Team Red is not in the uploads" in outcome.message
    with zipfile.ZipFile(outcome.folder / "feedback.zip") as archive:
        assert [name.split("_")[0] for name in archive.namelist()] == ["Bo Li", "Di", "Zoë ONeil"]


@pytest.mark.parametrize("text, named", [
    ("student,score\nA,1\n", "Identifier"), ("Identifier,Grade,Scale\n", "Maximum Grade"),
    ("Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,,ten,-", "Participant 1"),
    ('Identifier,"Grade', "not CSV")])
def test_a_file_that_is_no_worksheet_is_refused_before_any_code_runs(grade, tmp_path, text, named):
    (tmp_path / "sheet.csv").write_text(text)
    outcome = grade({"A_1_assignsubmission_file/a.py": f"open('{tmp_path}/ran', 'w')"},
                    "--worksheet", tmp_path / "sheet.csv", "--no-sandbox")
    assert outcome.rows is None and named in outcome.message and not (tmp_path / "ran").exists()

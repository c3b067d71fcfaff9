"""The teacher has the last word, and an upload changes only what it was asked to."""

import csv
import json
import os
import re
import shlex
import zipfile

import pytest
from conftest import not_under_sanitizers
from files import grades_in, rows_in, write_all, zipped

WRONG = "def movesToChessboard(board): return 0 if len(board) == 2 else -1\n"  # It scores 25.
HEADER = ["Identifier", "Full name", "Group", "Status", "Grade", "Maximum grade",
          "Grade can be changed", "Last modified (grade)", "Feedback comments"]


@pytest.fixture
def right(example):
    return example("py")


@pytest.fixture
def grade(chessboard, tmp_path):
    def run(export, *flags, status, output="marks"):
        if isinstance(export, dict):
            (tmp_path / "export.zip").write_bytes(zipped(export))
            export = "export.zip"
        return chessboard("grade", export, "--output", output, "--sizes", "2-3", *flags,
                          status=status)

    return run


def write_sheet(path, *rows):
    """Each row is an ID, a name, and what differs from the usual."""
    usual = dict(zip(HEADER, ["", "", "", "Submitted", "", "20.00", "Yes", "-", "<a>Old</a>"]))
    with open(path, "w", newline="") as file:
        writer = csv.DictWriter(file, HEADER)
        writer.writeheader()
        writer.writerows(usual | {"Identifier": f"Participant {id}", "Full name": name} | more
                         for id, name, more in rows)


def edit(folder, changes, separator=";"):
    """As a spreadsheet saves it: other columns, another order, and numbers without their zeros."""
    rows = [row | changes.get(row["student"], {}) | {"seen": "x"} for row in grades_in(folder)]
    with open(folder / "grades.csv", "w", newline="", encoding="utf-8-sig") as file:
        writer = csv.DictWriter(file, sorted(rows[0]), delimiter=separator)
        file.write("Week 3\r\n\r\n")
        writer.writeheader()
        writer.writerows(row | {"student": row["student"].lstrip("0'")} for row in rows[::-1])


def grades_for_moodle(folder):
    with open(folder / "upload.csv", encoding="utf-8-sig") as file:
        table = csv.DictReader(file)
        assert table.fieldnames == [
            "Identifier", "Full name", "Grade", "Maximum grade", "Last modified (grade)"]
        return {int(row["Identifier"].split()[1]): row["Grade"] for row in table}


def feedback_in(folder):
    with zipfile.ZipFile(folder / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def all_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def moodle(**students):
    return {f"{name}_{id}_assignsubmission_file/a.py": code
            for name, (id, code) in students.items()}


def test_a_moodle_class_goes_through_grade_a_spreadsheet_and_hand_back(
        grade, chessboard, right, tmp_path):
    marks = tmp_path / "marks"
    write_sheet(tmp_path / "a.csv", (1, "Ann", {}), (2, "Bo", {"Grade": "19.00"}), (3, "Cy", {}),
                (4, "Di", {"Grade": "7.00"}), (5, "Ed", {}))
    result = grade(moodle(Ann=(1, right), Bo=(2, WRONG), Cy=(3, "("), Di=(4, WRONG + "x = 1")),
                   "--worksheet", "a.csv", status=2)
    assert result.stdout.endswith(
        "3 need your eye. Give Moodle upload.csv first, and then feedback.zip.\n")
    assert grades_for_moodle(marks) == {1: "20.00"}
    assert "Bo is not in the uploads: the worksheet has the grade 19.00" in result.stderr

    edit(marks, {"Cy": {"score": "42,5", "comment": 'Close; "fix" it\nand ask'},
                 "Di": {"score": "60"}})
    typed = (marks / "grades.csv").read_bytes()
    assert "1 needs your eye" in chessboard("hand-back", "marks", status=2).stdout
    assert grades_for_moodle(marks) == {1: "20.00", 3: "8.50", 4: "12.00"}
    feedback = feedback_in(marks)
    assert [name.split("_")[1] for name in feedback] == ["1", "3", "4"]
    text = feedback["Cy_3_assignsubmission_file_feedback.txt"]
    assert "Score: 42.5 of 100" in text and 'Close; "fix" it\nand ask' in text
    assert "gives the score" not in text and text == (marks / "feedback/Cy_3.txt").read_text()

    # The first upload is in Moodle now, and a newer worksheet has its grades and its dates.
    write_sheet(tmp_path / "b.csv", (1, "Ann", {"Grade": "20.00"}), (3, "Cy", {"Grade": "8.50"}),
                (2, "Bo", {"Grade": "19.00", "Last modified (grade)": "5 May 2026, 9:00"}),
                (4, "Di", {"Grade": "12.00"}))
    chessboard("hand-back", "marks", "--worksheet", "b.csv", status=2)
    assert grades_for_moodle(marks) == {}
    chessboard("hand-back", "marks", "--replace-grades")
    assert grades_for_moodle(marks) == {2: "5.00"}
    assert rows_in(marks / "upload.csv")[0]["Last modified (grade)"] == "5 May 2026, 9:00"
    assert (marks / "grades.csv").read_bytes() == typed


@pytest.mark.parametrize("separator", ",;\t")
def test_a_canvas_class_goes_through_grade_a_spreadsheet_and_hand_back(
        grade, chessboard, right, tmp_path, separator):
    marks = tmp_path / "marks"
    grade({"ann_LATE_501_9001_a.pdf": "", "ann_LATE_501_9002_b.py": right, "007_502_9003_a.py": "(",
           "cy_503_9004_a.py": WRONG}, status=2)
    assert [row["late"] for row in grades_in(marks)] == ["", "yes", ""]
    edit(marks, {"007": {"score": "10.5", "id": "502.0"},
                 "cy": {"score": "", "comment": "See me"}}, separator)
    assert "cy: The score is empty" in chessboard("hand-back", "marks", status=2).stderr
    assert [[*row.values()][1:] for row in rows_in(marks / "upload.csv")] == [
        ["502", "", "10.5%"], ["501", "", "100%"]]
    feedback = feedback_in(marks)
    assert [*feedback] == ["007_502_9003_feedback.txt", "ann_LATE_501_9002_feedback.txt",
                           "cy_503_9004_feedback.txt"]
    assert "See me" in feedback["cy_503_9004_feedback.txt"]


def test_students_with_one_name_keep_their_own_rows(grade, chessboard, right, tmp_path):
    grade({"a.py": WRONG, "a.js": "(", "=b.py": right}, status=2)
    rows = grades_in(tmp_path / "marks")
    with open(tmp_path / "marks/grades.csv", "w") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"score": "50", "comment": f"On {row['file']}."}
                         for row in rows[::-1])
    chessboard("hand-back", "marks")
    texts = [path.read_text() for path in (tmp_path / "marks/feedback").iterdir()]
    assert sorted(re.search(r"File: (.*)\n.*\n\n.*\nOn '?\1\.", text)[1] for text in texts) == [
        "=b.py", "a.js", "a.py"]


def test_a_fault_is_named_and_the_earlier_uploads_stay_whole(grade, chessboard, right, tmp_path):
    grade({"ann_501_9001_a.py": right, "bo_502_9002_a.py": WRONG}, status=0)
    table = tmp_path / "marks/grades.csv"
    good = table.read_text(encoding="utf-8-sig").replace("501,100,", "501,90,")
    faults = [(good.replace("502,25,", f"502,{cell},").encode(), "row 3 (bo): a score is")
              for cell in ("101", "-1", "B+", "nan", "25%", "=1+1")]
    faults += [(good.replace("502,25,", "502,25,5,").encode(), "row 3 has more cells"),
               (good.replace('"bo"', '"cy"').encode(), "row 3 (cy): no student"),
               ((good + good.splitlines()[1]).encode(), "row 4 (ann)"),
               (good[:good.index('"bo"')].encode(), "bo has no row"),
               (good.replace("measured", "Score").encode(), 'more than one column "score"'),
               ((good[:-1] + "é").encode("cp1252"), '"CSV UTF-8"'),
               (good.encode("utf-16"), '"CSV UTF-8"')]
    for text, named in faults:
        table.write_bytes(text)
        before = all_in(tmp_path / "marks")
        assert named in chessboard("hand-back", "marks", status=2).stderr
        assert all_in(tmp_path / "marks") == before


def test_a_file_that_the_teacher_has_changed_is_not_replaced(grade, chessboard, right, tmp_path):
    grade({"ann_501_9001_a.py": right}, status=0)
    edit(tmp_path / "marks", {"ann": {"score": "90"}})
    write_all(tmp_path / "marks/feedback", {"ann_501.txt": "My own words", "notes.txt": "Mine"})
    before = all_in(tmp_path / "marks")
    assert "ann_501.txt is not as" in chessboard("hand-back", "marks", status=2).stderr
    assert all_in(tmp_path / "marks") == before
    (tmp_path / "marks/feedback/ann_501.txt").unlink()
    chessboard("hand-back", "marks")
    assert sorted(os.listdir(tmp_path / "marks/feedback")) == ["ann_501.txt", "notes.txt"]


def test_a_groups_members_get_its_score_and_its_feedback(grade, chessboard, right, tmp_path):
    result = grade(moodle(**{"Red": (2, right), "Blue-Di": (4, WRONG)}), status=0)
    assert "hand-back marks --worksheet" in result.stderr
    assert not {"feedback.zip", "upload.csv"} & set(os.listdir(tmp_path / "marks"))
    write_sheet(tmp_path / "a.csv", (1, "Ann", {"Group": "Red"}), (2, "Bo", {"Group": "Green"}),
                (3, "Cy", {"Group": "Red"}), (4, "Di", {"Group": "Blue"}),
                (5, "Ed", {"Group": "Red", "Grade can be changed": "No"}))
    result = chessboard("hand-back", "marks", "--worksheet", "a.csv", status=2)
    assert "Red has a member, Ed, who is not in the uploads" in result.stderr
    assert grades_for_moodle(tmp_path / "marks") == {1: "20.00", 3: "20.00", 4: "5.00"}
    assert sorted(name.split("_")[1] for name in feedback_in(tmp_path / "marks")) == [*"134"]


def test_two_groups_with_one_name_get_no_upload(grade, right, tmp_path):
    write_sheet(tmp_path / "a.csv", (1, "Ann", {"Group": "Red"}))
    result = grade(moodle(Red=(7, right), red=(8, WRONG)), "--worksheet", "a.csv", status=2)
    assert "another hand-in" in result.stderr and grades_for_moodle(tmp_path / "marks") == {}


@not_under_sanitizers
def test_the_sample_class_gets_its_expected_marks(grade, shared, tmp_path):
    folder = shared / "gaps/class"
    flags = ("--worksheet", folder / "worksheet.csv", "--seed", 1)
    result = grade(folder / "moodle.zip", *flags, status=2)
    grade(folder / "moodle.zip", *flags, "--template", folder / "template.zip", status=2,
          output="with")
    plain, stated = ({row["student"][-1]: row for row in grades_in(tmp_path / name)}
                     for name in ("marks", "with"))
    assert [plain[name]["score"] for name in "ABCDE"] == [""] * 5
    assert (plain["A"]["same_as"], plain["A"]["measured"]) == ("Student B, Student C", "100")
    assert all(not stated[name]["score"] and "of their own" in stated[name]["summary"]
               for name in "AB")
    # These four have one bug: they try only one start colour. It loses a quarter of size 2.
    assert (stated["C"]["file"], stated["C"]["score"]) == ("solution.py", "87")
    assert stated["D"]["score"] == stated["E"]["score"] == plain["D"]["measured"] != ""
    for rows in (plain, stated):
        assert [rows[name]["same_as"][-1] for name in "DEIJ"] == [*"EDJI"]
        assert [(rows[name]["file"], rows[name]["score"]) for name in "FGHIJ"] == [
            ("solution.py", "87"), ("solution.py", "87"), ("draft.py", "87"),
            ("solution.py", "100"), ("mine.py", "100")]
        assert [name for name in rows if rows[name]["late"]] == ["F"]
        assert "final.pdf" in rows["H"]["summary"]
    assert "It ended at line" in (tmp_path / "marks/feedback/Student F_16.txt").read_text()
    assert sorted(grades_for_moodle(tmp_path / "marks")) == [16, 17, 18, 19, 20]
    assert all(f"Student {name} is not in the uploads" in result.stderr for name in "KL")


@not_under_sanitizers
def test_the_sample_blind_and_group_exports_reach_only_their_own_students(grade, shared, tmp_path):
    folder = shared / "gaps/class"
    grade(folder / "blind.zip", "--worksheet", folder / "blind.csv", status=0)
    assert grades_for_moodle(tmp_path / "marks") == {11: "20.00", 12: "20.00"}
    grade(folder / "groups.zip", status=0, output="groups")
    assert not (tmp_path / "groups/feedback.zip").exists()


@not_under_sanitizers
def test_the_sample_canvas_export_gets_feedback_that_opens(grade, chessboard, shared, tmp_path):
    export = shared / "gaps/class/canvas.zip"
    assert "studentc is not in feedback.zip" in grade(export, status=2).stderr
    assert [row["late"] for row in grades_in(tmp_path / "marks")] == ["yes", "", ""]
    feedback = feedback_in(tmp_path / "marks")
    assert [*feedback] == ["studenta_LATE_501_9002_feedback.txt", "studentb_502_9003_feedback.txt"]
    text = json.loads(feedback["studentb_502_9003_feedback.txt"])["cells"][0]["source"]
    assert "at line 16 of code cell 2" in text and "16 | return -1 if across_b" in text
    with zipfile.ZipFile(export) as archive:
        (tmp_path / "lab.ipynb").write_bytes(archive.read("studentb_502_9003_lab.ipynb"))
    [command] = re.findall(r"chessboard (judge .*)", text)
    assert "line 16 of code cell 2" in chessboard(*shlex.split(command), status=1).stdout


def test_a_command_in_the_feedback_names_the_students_own_file(grade, chessboard, tmp_path):
    own = {"a.py.txt": WRONG, "src/b.py": WRONG + "b = 1", "c.py": WRONG + "c = 1"}
    top = "hw_{}_attempt_2026-01-0{}-00-00-00_"
    grade({top.format("a", 1) + "a.py.txt": own["a.py.txt"],
           top.format("b", 1) + "work.zip": zipped({"src/b.py": own["src/b.py"]}),
           top.format("c", 1) + "old.pdf": "", top.format("c", 2) + "c.py": own["c.py"]}, status=0)
    write_all(tmp_path, own)
    for path in (tmp_path / "marks/feedback").iterdir():
        [command] = re.findall(r"chessboard (judge .*)", path.read_text())
        assert chessboard(*shlex.split(command), status=1).stdout.startswith("Wrong answer")


def test_a_notebook_that_lacks_a_module_names_it_with_the_cell_and_the_line(grade, tmp_path):
    cells = ["x = 1", "import absent_thing as it",
             "\ndef movesToChessboard(b):\n    return it.f(b)"]
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": text} for text in cells]})
    grade({"a/lab.ipynb": notebook, "b/a.pdf": ""}, status=2)
    assert "absent_thing" in grades_in(tmp_path / "marks")[0]["summary"]
    text = (tmp_path / "marks/feedback/a.txt").read_text()
    assert '"lab.ipynb", line 3 of code cell 3' in text
    assert "stopped at line 3 of code cell 3" in text


def test_points_that_were_lost_to_time_say_so(grade, right, tmp_path):
    slow = right.replace("top = board[0]", "while len(board) > 2: pass\n        top = board[0]")
    grade({"a.py": slow, "b.pdf": ""}, "--time-limit", "0.3", status=2)
    row = grades_in(tmp_path / "marks")[0]
    assert row["score"] == "50" and "50 points to time" in row["summary"]
    text = (tmp_path / "marks/feedback/a.txt").read_text()
    assert "-50  It runs out of time" in text and "right count" not in text


def test_files_are_the_same_by_their_tree_and_their_words(grade, tmp_path):
    code = "def movesToChessboard(b):\n  if b[0][0]:\n    b = 1\n    return 0\n  return -1\n"
    in_c = "int movesToChessboard(int** b, int n, int* s) { return -b[0][0]; }"
    grade({"a.py": code, "b.py": "# Mine\n" + code.replace("  ", "\t").replace("\n", " # c\r\n"),
           "c.py": code.replace("    return 0", "  return 0"),
           "d.py": code.replace("b = 1", "b = 2"),
           "e.c": in_c, "f.c": in_c.replace(" ", "\n/* x */ ")}, status=2)
    assert [row["same_as"] for row in grades_in(tmp_path / "marks")] == ["b", "a", "", "", "f", "e"]


def test_what_cannot_be_graded_or_handed_back_says_what_to_do(grade, chessboard, right, tmp_path):
    write_all(tmp_path, {"a.py": right, "class/a.py": right, "notes/a.pdf": ""})
    assert "chessboard judge a.py" in grade("a.py", status=2).stderr
    assert "no code" in grade("class", "--template", "notes", status=2).stderr
    assert "no such file" in grade("class", "--template", "absent", status=2).stderr
    assert "--output" in chessboard("hand-back", "class", status=2).stderr
    assert not (tmp_path / "marks").exists()

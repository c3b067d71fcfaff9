import io
import json
import random
import shlex
import struct
import zlib

import png
import pytest
from conftest import not_under_sanitizers
from files import expected_in
from PIL import Image, ImageCms, ImageFilter, ImageOps

BOARD = [[1, 1, 0, 0, 1], [0, 0, 1, 1, 0], [0, 0, 1, 1, 0], [1, 1, 0, 0, 1]]
SIZE = ("--grid", "4x5")


def draw(path, colour_of, board=BOARD, cell=3, **form):
    """Writes a PNG in which `colour_of(value)` gives each pixel's samples."""
    rows = [
        [sample for value in row for _ in range(cell) for sample in colour_of(value)]
        for row in board
        for _ in range(cell)
    ]
    with open(path, "wb") as file:
        png.Writer(len(board[0]) * cell, len(rows), **form).write(file, rows)
    return rows


def assert_cells(chessboard, path):
    # The plan names rows and columns, so a transposed or shifted read would change it.
    result = chessboard("solve", path, "--cell", 3, "--json")
    assert result.stdout == chessboard("solve", json.dumps(BOARD), "--json").stdout


@pytest.mark.parametrize("interlace", [False, True])
@pytest.mark.parametrize(
    "planes, bitdepth", [(1, 1), (1, 2), (1, 4)] + [(p, d) for p in (1, 2, 3, 4) for d in (8, 16)]
)
def test_every_colour_type_and_depth(chessboard, tmp_path, planes, bitdepth, interlace):
    top, alpha = 2**bitdepth - 1, planes % 2 == 0
    form = dict(greyscale=planes < 3, alpha=alpha, bitdepth=bitdepth, interlace=interlace)
    draw(tmp_path / "b.png", lambda v: [v * top] * (planes - alpha) + [top] * alpha, **form)
    assert_cells(chessboard, "b.png")


@pytest.mark.parametrize(
    "palette",
    [[(9, 9, 90), (250, 240, 0)], [(0, 0, 0, 255), (0, 0, 0, 0)], [(255,) * 3 + (0,), (255,) * 4]],
)
def test_palettes_and_transparency(chessboard, tmp_path, palette):
    draw(tmp_path / "b.png", lambda value: [value], palette=palette, bitdepth=2)
    assert_cells(chessboard, "b.png")


@pytest.mark.parametrize("dark, step, noise, bitdepth", [(200, 12, 1, 8), (40000, 1, 0, 16)])
def test_low_contrast_and_noise(chessboard, tmp_path, dark, step, noise, bitdepth):
    seeded = random.Random(1)

    def colour_of(value):
        return [dark + step * value + seeded.randint(-noise, noise)]

    draw(tmp_path / "b.png", colour_of, greyscale=True, bitdepth=bitdepth)
    assert_cells(chessboard, "b.png")


def test_light_is_one(chessboard, tmp_path):
    draw(tmp_path / "b.png", lambda value: [value], [[1, 1, 1, 0]], cell=1, greyscale=True)
    assert "3 ones and 1 zero" in chessboard("solve", "b.png", "--cell", 1, "--plan").stdout


@pytest.mark.parametrize(
    "name, answer",
    [("examples/scrambled.png", 4), ("examples/damaged.jpg", -1), ("docs/restored.png", 0)],
)
def test_our_own_pictures_give_their_answers(chessboard, root, name, answer):
    assert chessboard("solve", root / name, "--grid", 8).stdout == f"{answer}\n"


def test_restore_moves_the_pictures_own_pixels(chessboard, tmp_path):
    seeded = random.Random(2)

    def colour_of(value):
        return [value * 50000 + seeded.randrange(9000) for _ in range(3)]

    form = dict(greyscale=False, bitdepth=16, interlace=True, gamma=0.5)
    rows = draw(tmp_path / "b.png", colour_of, **form)
    answer = chessboard("solve", "b.png", "--cell", 3, "--restore", "out.png", "--json").stdout

    def swap(items, a, b, size):
        first, second = slice(a * size, (a + 1) * size), slice(b * size, (b + 1) * size)
        items[first], items[second] = items[second], items[first]

    for move in json.loads(answer)["swaps"]:
        for items, size in [(rows, 3)] if move["axis"] == "row" else [(row, 9) for row in rows]:
            swap(items, move["a"], move["b"], size)
    _, _, restored, info = png.Reader(bytes=(tmp_path / "out.png").read_bytes()).read()
    assert [list(row) for row in restored] == rows
    assert info["gamma"] == 0.5
    assert chessboard("solve", "out.png", "--cell", 3).stdout == "0\n"


def test_restore_never_replaces_the_input(chessboard, tmp_path):
    draw(tmp_path / "b.png", lambda value: [value], greyscale=True)
    before = (tmp_path / "b.png").read_bytes()
    (tmp_path / "link.png").symlink_to("b.png")
    assert "is the input" in chessboard("solve", "b.png", "--restore", "link.png", status=2).stderr
    with open(tmp_path / "b.png") as file:
        chessboard("solve", "--restore", "b.png", stdin=file, status=2)
    assert (tmp_path / "b.png").read_bytes() == before


def test_restore_writes_nothing_for_text_or_an_impossible_board(chessboard, tmp_path):
    draw(tmp_path / "b.png", lambda value: [value], [[0, 1], [1, 1]], greyscale=True)
    result = chessboard("solve", "b.png", "--cell", 3, "--restore", "out.png")
    assert result.stdout == "-1\n" and "out.png was not written" in result.stderr
    assert "needs a PNG" in chessboard("solve", "[[1]]", "--restore", "out.png", status=2).stderr
    assert [file.name for file in tmp_path.iterdir()] == ["b.png"]


def test_damaged_and_oversized_pictures_are_refused(chessboard, tmp_path):
    draw(tmp_path / "b.png", lambda value: [value], greyscale=True)
    good = (tmp_path / "b.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + good[24:29]
    for data, message in [
        (good[:-4], "the PNG is cut short"),
        (good[:-13] + bytes([good[-13] ^ 1]) + good[-12:], "the PNG is damaged"),
        (good[:12] + header + struct.pack(">I", zlib.crc32(header)) + good[33:], "the limits are"),
    ]:
        (tmp_path / "bad.png").write_bytes(data)
        assert message in chessboard("solve", "bad.png", status=2).stderr


def framed(board=BOARD, mode="RGB", lefts=range(9, 130, 20), tops=range(14, 130, 24), line=2):
    """A board in a grey margin, with grey grid lines. Its strips start at `lefts` and `tops`."""
    image = Image.new("RGB", (lefts[len(board[0])] + 17, tops[len(board)] + 11), (128, 128, 128))
    for r, row in enumerate(board):
        for c, value in enumerate(row):
            box = (lefts[c], tops[r], lefts[c + 1] - line, tops[r + 1] - line)
            image.paste((250, 240, 200) if value else (20, 30, 90), box)
    return image.convert(mode)


def jpeg_of(image, **options):
    file = io.BytesIO()
    image.save(file, "JPEG", **options)
    return file.getvalue()


def exif_of(orientation, order=">"):
    start = b"Exif\0\0" + (b"MM" if order == ">" else b"II")
    return start + struct.pack(order + "HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)


def answer_to(chessboard, board):
    return chessboard("solve", json.dumps(board), "--json").stdout


def test_each_subcommand_reads_a_picture_with_its_size(chessboard, tmp_path, root):
    framed().save(tmp_path / "b.png")
    answer = answer_to(chessboard, BOARD)
    result = chessboard("solve", "b.png", *SIZE, "--json")
    assert (result.stdout, result.stderr) == (answer, "")
    assert chessboard("verify", "b.png", "-", *SIZE, input=answer).stdout == "valid\n"
    steps = chessboard("explain", json.dumps(BOARD)).stdout
    assert chessboard("explain", "b.png", *SIZE).stdout == steps
    (tmp_path / "a.py").write_text("def movesToChessboard(board): return 4")
    chessboard("judge", "a.py", "--board", root / "examples/scrambled.png", "--grid", 8)


@pytest.mark.parametrize("flags", [[], ["--grid", "auto"], ["--grid=auto"]])
def test_a_picture_with_no_size_gets_the_command_to_type(chessboard, tmp_path, flags):
    framed().save(tmp_path / "it's.png")
    result = chessboard("solve", *flags, "--json", "--", "it's.png", status=2)
    *words, command = result.stderr.splitlines()
    assert result.stdout == "" and not any(letter.isdigit() for letter in "".join(words))
    typed = shlex.split(command.replace("--grid MxN", "--grid 4x5"))
    assert chessboard(*typed[1:]).stdout == answer_to(chessboard, BOARD)


def scrambled(side, seed):
    seeded = random.Random(seed)
    down, across = (seeded.sample([k % 2 for k in range(side)], side) for _ in range(2))
    return [[a ^ b for b in across] for a in down]


@pytest.mark.parametrize("side", [3, 5, 13, 30])
def test_bare_cells_of_any_side_are_read(chessboard, tmp_path, side):
    board = scrambled(side, seed=side)
    for cell in range(1, 11):
        draw(tmp_path / "b.png", lambda value: [255 * value], board, cell, greyscale=True)
        answer = chessboard("solve", "b.png", "--json", "--grid", side).stdout
        assert answer == answer_to(chessboard, board)


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        [[0, 1, 1], [1, 0, 0], [1, 0, 1]],
        [[0] * 8 + [1] * 8] * 8 + [[1] * 8 + [0] * 8] * 8,
        [[0, 0], [0, 0]],
    ],
)
def test_any_png_of_pixels_opens_whole_with_cell_1(chessboard, tmp_path, board):
    draw(tmp_path / "b.png", lambda value: [value], board, 1, greyscale=True, bitdepth=1)
    answer = chessboard("solve", "b.png", "--cell", 1, "--json").stdout
    assert answer == answer_to(chessboard, board)


@pytest.mark.parametrize("name, mode", [("b.jpg", "L"), ("b.png", "L"), ("b.png", "1")])
@not_under_sanitizers
def test_a_picture_with_no_board_gets_no_answer(chessboard, tmp_path, name, mode):
    for image in (Image.radial_gradient("L"), Image.new("L", (90, 90), 255)):
        image.convert(mode).save(tmp_path / name)
        for size in (2, 3, 8):
            assert chessboard("solve", name, "--grid", size, status=2).stdout == ""


def test_padding_in_a_jpegs_header_is_no_damage(chessboard, tmp_path):
    (tmp_path / "b.jpg").write_bytes(jpeg_of(framed()).replace(b"\xff\xdb", b"\0\0\0\xff\xdb", 1))
    assert chessboard("solve", "b.jpg", *SIZE, "--json").stdout == answer_to(chessboard, BOARD)


def assert_expected(chessboard, folder):
    for name, size, answer, *otherwise in map(dict.values, expected_in(folder)):
        if size == "-":
            assert chessboard("solve", folder / name, status=2).stdout == ""
            continue
        process = chessboard.start("solve", folder / name, "--grid", size, stdout=-1, text=True)
        printed, _ = process.communicate()
        if otherwise != ["an error"] or (process.returncode, printed) != (2, ""):
            assert printed == f"{answer}\n", name
        for wrong in (int(size) - 1, int(size) + 1):
            assert chessboard("solve", folder / name, "--grid", wrong, status=2).stdout == ""


@pytest.mark.parametrize("name", ["samples/pictures", "misses/pictures"])
@not_under_sanitizers
def test_each_screenshot_and_figure_is_read_with_its_size_alone(chessboard, shared, name):
    assert_expected(chessboard, shared / name)


@not_under_sanitizers
def test_each_hard_picture_gives_its_answer_or_none(chessboard, root):
    assert_expected(chessboard, root / "tests/picture/hard")


def test_restore_moves_no_spread_ink_to_the_boards_edge(chessboard, tmp_path):
    cells = Image.frombytes("L", (4, 4), bytes(255 * int(cell) for cell in "0101101010100101"))
    board = ImageOps.expand(cells.resize((160, 160), Image.NEAREST), 20, 255)
    board.filter(ImageFilter.MinFilter(3)).save(tmp_path / "b.png")
    chessboard("solve", "b.png", "--grid", 4, "--restore", "out.png")
    restored = Image.open(tmp_path / "out.png")
    for y in [*range(30), *range(170, 200)]:
        assert max(restored.getpixel((x, y)) for x in (40, 80, 120, 160)) == 255, y


@pytest.mark.parametrize(
    "flags, message",
    [
        ("--grid auto --cell 3", "excludes"),
        ("--grid 0", "auto, N or MxN"),
        ("--restore out.jpg", "always PNG"),
    ],
)
def test_bad_flags_are_refused(chessboard, tmp_path, flags, message):
    framed().save(tmp_path / "b.png")
    assert message in chessboard("solve", "b.png", *flags.split(), status=2).stderr


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_a_jpeg_has_its_grid_found_unless_a_cell_is_given(chessboard, tmp_path, mode, progressive):
    framed(mode=mode).save(tmp_path / "b.jpg", progressive=progressive)
    assert chessboard("solve", "b.jpg", *SIZE, "--json").stdout == answer_to(chessboard, BOARD)
    assert "do not fill" in chessboard("solve", "b.jpg", "--cell", 50, status=2).stderr


@pytest.mark.parametrize("name, mode, order", [
    ("b.jpg", "L", "<"), ("b.jpg", "RGB", ">"), ("b.png", "RGBA", "<")])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_as_a_viewer_turns_it(
        chessboard, tmp_path, orientation, name, mode, order):
    # Two cells with noise are already a chessboard, so restoring them moves no pixel.
    noise = Image.frombytes("RGB", (150, 75), random.Random(3).randbytes(150 * 75 * 3))
    noise = noise.point(lambda level: level // 8)
    noise.paste(ImageOps.invert(noise.crop((0, 0, 75, 75))))
    noise.convert(mode).save(tmp_path / name, exif=exif_of(orientation, order))
    chessboard("solve", name, "--cell", 75, "--restore", "out.png")
    upright = ImageOps.exif_transpose(Image.open(tmp_path / name))
    restored = Image.open(tmp_path / "out.png")
    assert (restored.size, restored.tobytes()) == (upright.size, upright.tobytes())


def test_a_jpeg_that_cannot_be_read_in_full_is_refused(chessboard, tmp_path):
    good = jpeg_of(framed())
    size = good.index(b"\xff\xc0") + 5
    scans = jpeg_of(framed(mode="L"), progressive=True)
    # A scan that sends its values in full may be repeated without a warning from libjpeg.
    one_scan = b"\xff\xda\x00\x08\x01\x01\x00\x00\x00\x00\x7f"
    tiny = jpeg_of(Image.new("L", (8, 8), 128), progressive=True)
    endless = tiny[: tiny.index(b"\xff\xda")] + one_scan * 101 + b"\xff\xd9"
    for data, message in [
        (good[:100], "the JPEG is cut short"),
        (good[:-2], "the JPEG is cut short"),
        (scans[: scans.rindex(b"\xff\xda")], "the JPEG is cut short"),
        (good[:-500] + good[-2:], "the JPEG is damaged"),
        (good[:size] + struct.pack(">HH", 9000, 9000) + good[size:][4:], "the limits are"),
        (endless, "over 100 scans"),
        (jpeg_of(framed(mode="CMYK")), "save it as RGB"),
    ]:
        (tmp_path / "bad.jpg").write_bytes(data)
        assert message in chessboard("solve", "bad.jpg", status=2).stderr


@pytest.mark.parametrize("damaged", [None, (0, 0), (2, 3), (3, 4)])
def test_restore_fits_uneven_strips_between_the_lines_and_repaints(chessboard, tmp_path, damaged):
    places = dict(lefts=[9, 29, 50, 70, 91, 111], tops=[14, 39, 63, 88, 112])
    board = [[v ^ ((r, c) == damaged) for c, v in enumerate(row)] for r, row in enumerate(BOARD)]
    framed(board, **places).save(tmp_path / "b.png")
    chessboard("solve", "b.png", *SIZE, "--repair", "--restore", "out.png")
    boards = [[[(r + c + first) % 2 for c in range(5)] for r in range(4)] for first in (0, 1)]
    restored = Image.open(tmp_path / "out.png").tobytes()
    assert any(restored == framed(board, **places).tobytes() for board in boards)


def test_restore_leaves_every_pixel_of_the_margin_in_place(chessboard, tmp_path):
    board = (9, 14, 107, 108)
    image = Image.linear_gradient("L").rotate(30).crop((60, 60, 186, 181))
    image = image.point(lambda level: 120 + level // 16)
    image.paste(framed(mode="L").crop(board), board)
    image.save(tmp_path / "b.png")
    chessboard("solve", "b.png", *SIZE, "--restore", "out.png")
    restored = Image.open(tmp_path / "out.png")
    assert restored.tobytes() != image.tobytes()
    restored.paste(image.crop(board), board)
    assert restored.tobytes() == image.tobytes()


def test_restore_moves_a_jpegs_ripple_with_its_cell(chessboard, tmp_path, root):
    chessboard("solve", root / "examples/damaged.jpg", "--grid", 8, "--repair", "--restore",
               "out.png")
    image = Image.open(tmp_path / "out.png").convert("L")
    # The example's cells are 28 pixels wide, with lines of 2, and start at 21.
    for x in range(22, 260, 30):
        for y in range(22, 260, 30):
            darkest, lightest = image.crop((x, y, x + 26, y + 26)).getextrema()
            assert lightest - darkest < 60, (x, y)


@pytest.mark.parametrize("order", "<>")
def test_restore_keeps_the_colour_and_is_upright_but_has_no_owner(chessboard, tmp_path, order):
    framed().save(tmp_path / "b.png")
    chunks = list(png.Reader(bytes=(tmp_path / "b.png").read_bytes()).chunks())
    colour, author = (b"cICP", bytes([12, 13, 0, 1])), (b"tEXt", b"Author\0The owner")
    exif = (b"eXIf", exif_of(6, order)[6:] + b"The owner")
    with open(tmp_path / "b.png", "wb") as file:
        png.write_chunks(file, [chunks[0], colour, author, *chunks[1:-1], exif, chunks[-1]])
    chessboard("solve", "b.png", "--grid", "5x4", "--restore", "out.png")
    restored = (tmp_path / "out.png").read_bytes()
    assert colour in png.Reader(bytes=restored).chunks() and b"owner" not in restored
    assert dict(Image.open(tmp_path / "out.png").getexif()) == {}


def test_restore_keeps_a_jpegs_profile_if_it_is_sound(chessboard, tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for given, kept in [(profile, profile), (b"not a profile", None)]:
        framed().save(tmp_path / "b.jpg", icc_profile=given)
        chessboard("solve", "b.jpg", *SIZE, "--restore", "out.png")
        assert Image.open(tmp_path / "out.png").info.get("icc_profile") == kept


@not_under_sanitizers
def test_each_sample_is_solved_and_restored(chessboard, shared):
    samples = sorted((shared / "cases/pictures").glob("*.*g"))
    assert samples
    for sample in samples:
        flags = ["--grid", 8, "--repair", "--restore", "out.png"]
        assert chessboard("solve", sample, *flags).stdout == "3\n", sample
        restored = json.loads(chessboard("solve", "out.png", "--grid", 8, "--json").stdout)
        assert restored == {"rows": 8, "columns": 8, "moves": 0, "swaps": []}, sample


def test_restore_replaces_only_a_file_of_its_own(chessboard, tmp_path):
    for name in ("a.png", "b.png"):
        framed().save(tmp_path / name)
    before = (tmp_path / "a.png").read_bytes()
    result = chessboard("solve", *SIZE, "--restore", "a.png", "b.png", status=2)
    assert "only its own" in result.stderr and (tmp_path / "a.png").read_bytes() == before
    for _ in range(2):
        chessboard("solve", *SIZE, "--restore", "out.png", "b.png")


@pytest.mark.parametrize("kind", ["WebP", "GIF", "BMP", "TIFF"])
def test_another_format_is_named(chessboard, tmp_path, kind):
    framed().save(tmp_path / "b.png", kind)
    message = chessboard("solve", "b.png", *SIZE, status=2).stderr
    assert f"a {kind} file; save it as PNG or JPEG" in message


@pytest.mark.parametrize("colours", [[(255, 0, 0), (0, 130, 0)], [(0, 100, 255), (200, 50, 0)]])
def test_two_colours_of_equal_brightness_are_named(chessboard, tmp_path, colours):
    draw(tmp_path / "b.png", colours.__getitem__, cell=20, greyscale=False)
    Image.open(tmp_path / "b.png").save(tmp_path / "b.jpg", quality=50)
    for name in ("b.png", "b.jpg"):
        for flags in (SIZE, ("--cell", 20)):
            process = chessboard.start("solve", name, *flags, stdout=-1, stderr=-1, text=True)
            printed, message = process.communicate()
            assert printed == chessboard("solve", json.dumps(BOARD)).stdout or "bright" in message
    assert "equally bright" in chessboard("solve", "b.jpg", "--grid", 7, status=2).stderr


# For each row: the answer, and the words of an error. None where that is not allowed.
GAPS = {
    "ring_imshow.png": (-1, None), "ring_gridlines.png": (-1, None),
    "plain_sides.png": (-1, "margin"), "doubled_with_gridlines.png": (None, "too large"),
    "cell_margin.png": (None, "--grid"), "cell_uneven_light.png": (2, "light"),
    "cell_not_a_board.png": (None, "colour"), "coolwarm.png": (2, "equally bright"),
    "board.webp": (None, "PNG or JPEG"), "rows_wrapped.txt": (2, "wrapped"),
    "slashes_wrapped.txt": (2, "wrapped"), "numpy_flat_bool.txt": (None, "flattened"),
    "letters_for_digits.txt": (None, ":5:1:"), "panel_with_prints.txt": (2, None)}


@not_under_sanitizers
def test_each_board_that_got_a_wrong_number_gets_its_own_or_an_error(chessboard, shared, tmp_path):
    for row in expected_in(shared / "gaps/boards"):
        file = shared / "gaps/boards" / row["file"]
        flags = row["flags"].split() if row["flags"] != "-" else []
        process = chessboard.start("solve", file, *flags, stdout=-1, stderr=-1, text=True)
        printed, message = process.communicate()
        if file.name == "exif_rotated.png":
            ImageOps.exif_transpose(Image.open(file)).convert("L").save(tmp_path / "b.jpg")
            assert printed == chessboard("solve", "b.jpg", *flags).stdout
        elif file.name == "restore_moves_axis.png":
            # The axis is at y = 294, with its ticks and labels below it.
            before, after = (Image.open(path).convert("L") for path in (file, tmp_path / "OUT.png"))
            below = (0, 294, *before.size)
            assert after.crop(below).tobytes() == before.crop(below).tobytes()
            assert min(after.getpixel((80, y)) for y in range(48, 293)) > 0
        elif process.returncode == 0:
            assert printed == f"{GAPS[file.name][0]}\n", file
        else:
            assert printed == "" and GAPS[file.name][1] in message, file

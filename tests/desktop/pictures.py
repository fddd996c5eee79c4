"""Does each job of the manual in the real program, checks its result and takes its picture.

Usage: pictures.py PROGRAM DOCS [NAME...], where a name is a language or a job.
"""

import os
import pathlib
import re
import shutil
import subprocess
import sys
import time

from desktop import Desktop, wait_for
from studio import SOURCES, Studio

TEACHERS_SOLUTION = "from robot import *\nwhile is_wall_down(): paint(); move_right()"


def new_maze(studio, preset):
    studio.menu("File", "New", "Maze to Print or Play")
    studio.choose("Preset", preset)


def pages_of(path):
    facts = subprocess.run(["pdfinfo", path], check=True, capture_output=True, text=True).stdout
    return int(re.search(r"Pages: +(\d+)", facts)[1])


def draw(studio, shoot):
    new_maze(studio, "For a child")
    studio.choose("Shape", "heart")
    studio.accept()
    studio.click("Make Harder", "push button")
    shoot()
    studio.menu("File", "Export Picture")
    studio.open_list("Type")
    studio.type("PDF\n")
    studio.choose("Show", "the puzzle and its solution")
    studio.accept()
    studio.save("heart.pdf")
    assert pages_of(studio.folder / "heart.pdf") == 2


def book(studio, shoot):
    studio.menu("File", "Booklet")
    studio.keys("Tab")
    # Typing loses letters that the keyboard lacks, so the name is set as a screen reader would set it.
    name = studio.desktop.find_where(
        "the name",
        lambda node: (
            node.getRoleName() == "text" and node.getState().contains(studio.desktop.atspi.STATE_FOCUSED)
        ),
    )
    name.queryEditableText().setTextContents("Маша" if studio.language == "ru" else "Emily")
    studio.accept()
    studio.click("Make the Page Again", "push button")
    studio.keys("shift+Next", "shift+Next", "ctrl+shift+d")
    studio.menu("Board", "Boards of the Document", "Add a Maze")
    studio.choose("Preset", "To draw by hand")
    studio.accept()
    for row in (3, 9):
        studio.drag(*[(row, column, 0, 0) for column in range(9)])
    studio.drag(*[(6, column, 0, 0) for column in range(3, 13)])
    studio.click("Save as PDF", "push button")
    studio.save("book.pdf")
    assert pages_of(studio.folder / "book.pdf") == 24
    subprocess.run(["pdftoppm", "-scale-to", "440", "-png", "book.pdf", "p"], check=True, cwd=studio.folder)
    pages = [studio.folder / f"p-{number:02}.png" for number in (1, 2, 3, 22)]
    shoot(["convert", *pages, "-bordercolor", "gray", "-border", "1", "+append", "-strip", "-colors", "128"])


def level(studio, shoot):
    new_maze(studio, "Game level of 31×31 tiles")
    studio.accept()
    studio.keys("o")
    studio.drag((6, 5), (10, 9))
    studio.keys("v")
    studio.drag((8, 5), (8, 4))
    studio.menu("Board", "Walls", "Connect All Regions")
    shoot()
    studio.menu("File", "Save As")
    studio.save("level.tmx")
    assert 'width="31"' in (studio.folder / "level.tmx").read_text()
    wait_for("the tiles", (studio.folder / "gridwright-tiles.png").exists)


def contest(studio, shoot):
    new_maze(studio, "Micromouse contest")
    studio.accept()
    studio.drag((6, 0, 0.02))
    shoot()
    studio.keys("ctrl+z")
    studio.find("All contest rules are kept")
    studio.menu("File", "Save As")
    saved = studio.give_path("contest.num")
    if not saved.exists():
        studio.click("Drop and Save")
    wait_for("the maze", saved.exists)


def teach(studio, shoot):
    studio.menu("Teach", "Lessons", "Lesson: the maze")
    studio.keys("F5", *["Next"] * 3, "Escape", "F6", "shift+F6", *["Next"] * 14)
    shoot()
    studio.keys("F8", "F9")
    studio.find("Not yet")
    studio.keys("F8", "F4")
    studio.menu("Teach", "Worksheet")
    studio.accept()
    studio.save("tasks.pdf")
    wait_for("the key", lambda: len(list(studio.folder.glob("*.pdf"))) == 2)


def wait_for_marks(studio):
    wait_for("the marks", lambda: list(studio.folder.rglob("*.marks.json")), 120)
    studio.find("Test Again", "push button")


def homework(studio, shoot):
    studio.menu("Teach", "Homework", "Write a Homework")
    studio.choose("Task", "The pawns that a rook attacks")
    studio.accept()
    studio.save("homework")
    wait_for("the self-check", (studio.folder / "homework/check.py").exists)

    right = (SOURCES / "tests/fixtures/solutions/rook/plain.py").read_text()
    (studio.folder / "7b").mkdir()
    for number, source in enumerate(
        [right.replace("c < 8", "c < 7"), right, right.replace('"p"', '"P"'), right], 1
    ):
        (studio.folder / f"7b/{number:02}.py").write_text(source)
    shutil.make_archive(str(studio.folder / "7b"), "zip", studio.folder / "7b")
    studio.menu("Teach", "Homework", "Mark an Archive")
    studio.give_path("7b.zip")
    studio.choose("Task", "The pawns that a rook attacks")
    studio.accept()
    studio.find("Who Is Who", "dialog")
    studio.accept()
    wait_for_marks(studio)
    studio.keys("Home", "Return", "ctrl+F2")
    mark = "5" if studio.language == "ru" else "A"
    studio.type(mark)
    studio.accept()
    shoot()
    studio.menu("Teach", "Homework", "Save the Gradebook")
    studio.save("marks.csv")
    assert re.search(rf"^\W*01\W+{mark}\W", (studio.folder / "marks.csv").read_text(), re.MULTILINE)
    studio.menu("Teach", "Homework", "Save Each Pupil's Feedback")
    studio.save("feedback")
    wait_for("the feedback", lambda: len(list(studio.folder.glob("feedback/*.pdf"))) == 4)


def robot(studio, shoot):
    studio.menu("Teach", "Robot", "New Field for the Robot")
    studio.drag(*[(4, column, 0, 0) for column in range(2, 9)])
    studio.put_pointer_away()
    studio.click("Teacher's solution", "page tab")
    studio.click_on(studio.find("Program", "text"))
    studio.type(TEACHERS_SOLUTION)
    studio.click("Unknowns", "push button")
    time.sleep(5)
    studio.accept()
    (studio.folder / "7b").mkdir()
    (studio.folder / "7b/01.kum").write_text("нц 6 раз\n  закрасить\n  вправо\nкц\n")
    (studio.folder / "7b/02.kum").write_text("нц пока снизу стена\n  закрасить\n  вправо\nкц\n")
    studio.click("Mark a Class", "push button")
    studio.give_path("7b")
    studio.accept()
    studio.find("Who Is Who", "dialog")
    studio.accept()
    wait_for_marks(studio)
    studio.keys("Home", "Return")
    time.sleep(1)
    shoot()


def script(program, language, docs):
    page = (docs / language / "script.md").read_text()
    commands = re.findall(r"^\$ (.*)", page, re.MULTILINE)[:2]
    commands += ["pdftoppm -r 50 -png book.pdf page"]
    commands += ["convert page-01.png page-20.png -bordercolor gray -border 1 +append -strip -colors 16 $0"]
    path = f"{pathlib.Path(program).parent}:{os.environ['PATH']}"
    subprocess.run(
        ["bash", "-ec", "\n".join(commands), docs / language / "images/script.png"],
        check=True,
        cwd=os.environ["XDG_CACHE_HOME"],
        env=os.environ | {"PATH": path, "LANGUAGE": language},
    )


def film(studio, path):
    frames = []

    def frame(seconds):
        frames.extend(["-delay", str(round(100 * seconds)), studio.folder / f"{len(frames)}.png"])
        studio.shoot(frames[-1])

    studio.keys("Escape")
    studio.move(3, 2, 0.02)
    frame(1.5)
    studio.drag((3, 2, 0.02), watch=frame)
    studio.keys("shift+r")
    frame(1.2)
    studio.drag((2, 4, 0, 1), (2, 5, 0, 1), (2, 6, 0, 1), (2, 7, 0, 1), watch=frame)
    studio.keys("ctrl+z", "ctrl+z", "shift+r")
    studio.menu("File", "Open Example", "Rook in the middle")
    studio.drag((3, 4), (4, 5), (5, 6), (6, 6), watch=frame)
    studio.menu("File", "Open Example", "Sudoku without conflicts")
    studio.drag((4, 5), watch=frame)
    studio.keys("8")
    frame(2.5)
    subprocess.run(["convert", *frames, "+dither", "-loop", "0", "-layers", "optimize", path], check=True)


def main(program, docs, names):
    jobs = [draw, book, level, contest, teach, homework, robot]
    languages = [name for name in names if name in ("en", "ru")] or ["en", "ru"]
    wanted = set(names) - set(languages) or {"film", "script", *(job.__name__ for job in jobs)}
    with Desktop("1280x800") as desktop:
        if "film" in wanted:
            film(Studio(desktop, program, "en"), docs / "images/demo.gif")
            desktop.end_program()
        for language in languages:
            if "script" in wanted:
                script(program, language, docs)
            for job in (job for job in jobs if job.__name__ in wanted):
                studio = Studio(desktop, program, language)

                def shoot(command=None, studio=studio, path=docs / language / f"images/{job.__name__}.png"):
                    studio.put_pointer_away()
                    if command:
                        subprocess.run([*command, path], check=True)
                    else:
                        studio.shoot(path)

                try:
                    job(studio, shoot)
                except AssertionError:
                    studio.shoot(docs.parent / "build-failed-step.png")
                    raise
                desktop.end_program()
                print("done:", language, job.__name__)


if __name__ == "__main__":
    main(sys.argv[1], pathlib.Path(sys.argv[2]), sys.argv[3:])

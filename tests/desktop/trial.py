"""Uses the program whose command is given, as a person and as a screen reader would."""

import sys
import time

from desktop import Desktop, wait_for


def expect(what, probe, wanted):
    seen = []
    try:
        wait_for(what, lambda: seen.append(probe()) or seen[-1] == wanted, 10)
    except AssertionError:
        sys.exit(f"{what}: expected {wanted!r}, found {seen[-1]!r}")
    print(f"ok  {what}: {wanted!r}")


def try_in_english(desktop):
    board = desktop.find("table", "Board")
    cells = board.queryTable()
    expect("the table", lambda: (cells.nColumns, cells.nRows), (8, 6))
    expect("a cell", lambda: cells.getAccessibleAt(5, 0).name, "a0, code 3, walls above below left")
    expect("the answer", lambda: board.description.split(",")[0], "Answer: 34 edges")
    moved = desktop.listen("object:state-changed:focused", lambda: desktop.keys("Right"))
    expect("a move is announced", lambda: moved[-1:], ["b0, code 1, walls right below"])
    edited = desktop.listen("object:property-change:accessible-name", lambda: desktop.keys("u"))
    expect("an edit is announced", lambda: "b0, code 3, walls right below left" in edited, True)
    expect("the new answer", lambda: board.description.split(",")[0], "Answer: 33 edges")
    desktop.keys("ctrl+z", "ctrl+shift+p")
    desktop.fill_in("Find a Command", "rook middle")

    board = desktop.find("table", "Board")
    expect("an example", lambda: board.description, "Answer: 2 pawns, under attack")
    desktop.xdotool("mousemove", *desktop.point_in(board, 1, 4), "click", 3)
    expect("a click", lambda: board.description, "Answer: 1 pawn, under attack")

    desktop.keys("ctrl+s")
    saved = desktop.folder / "rook.gridwright"
    desktop.fill_in("Save As", saved)
    expect("saving", lambda: saved.exists() and '".pB.R.p."' in saved.read_text(), True)
    desktop.keys("ctrl+e")
    desktop.fill_in("Export Picture")
    picture = desktop.folder / "rook.png"
    desktop.find("push button", "Save")
    desktop.fill_in("Export Picture", picture)
    expect("export", lambda: picture.exists() and picture.read_bytes()[1:4], b"PNG")
    return saved


def flick_the_notes(desktop):
    """Qt starts a drag of selected text again and again after a quick flick."""
    desktop.keys("F2", "Tab")
    desktop.xdotool("type", "Some notes to drag away")
    desktop.keys("ctrl+a")
    box = desktop.find_where(
        "the notes",
        lambda node: (
            node.getState().contains(desktop.atspi.STATE_MULTI_LINE) and node.name.startswith("Notes")
        ),
    )
    x, y, _, _ = box.queryComponent().getExtents(desktop.atspi.DESKTOP_COORDS)
    moves = ["mousemove", x, y + 50, "mousemove", x - 200, y + 200, "mousemove", x - 300, y + 300]
    desktop.xdotool("mousemove", x + 50, y + 12, "mousedown", 1, *moves, "mouseup", 1)
    time.sleep(1)
    desktop.keys("Escape", "ctrl+shift+n")
    expect(
        "the window after a flick",
        lambda: desktop.find("table", "Board").description[:16],
        "Answer: 58 edges",
    )


def try_in_russian(desktop):
    expect(
        "the file in Russian",
        lambda: desktop.find("table", "Доска").description,
        "Ответ: 1 пешка, под ударом",
    )
    desktop.keys("ctrl+e")
    expect("Qt's own words", lambda: desktop.find("push button", "Отмена").name, "Отмена")
    desktop.keys("Escape")


def main(command):
    with Desktop("1024x768") as desktop:
        desktop.open(command)
        desktop.find("push button", "A maze and its graph")
        desktop.keys("Escape")
        saved = try_in_english(desktop)
        flick_the_notes(desktop)
        desktop.quit()
        desktop.open([*command, saved], LANGUAGE="ru")
        try_in_russian(desktop)
        desktop.quit()


if __name__ == "__main__":
    main(sys.argv[1:])

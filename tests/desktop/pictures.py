"""Makes the manual's pictures by working the real program: pictures.py PROGRAM FOLDER."""

import pathlib
import subprocess
import sys
import time

from desktop import Desktop

WIDTH, HEIGHT = 1024, 700
POINTER = "path 'M 0,0 L 0,17 4,13 7,20 10,19 7,12 12,12 Z'"


class Studio:
    def __init__(self, desktop, program):
        self.desktop = desktop
        self.frames = []
        self.pointer = None
        desktop.open([program])
        desktop.keys("Escape")
        window = desktop.xdotool("getactivewindow")
        desktop.xdotool("windowmove", window, 20, 20, "windowsize", "--sync", window, WIDTH, HEIGHT)
        time.sleep(1)
        frame = desktop.find("table", "Board")
        while frame.getRoleName() != "frame":
            frame = frame.parent
        box = frame.queryComponent().getExtents(desktop.atspi.DESKTOP_COORDS)
        self.corner = box.x, box.y

    def shoot(self, path):
        """A screenshot has no pointer, so one is drawn where the real one is."""
        time.sleep(0.4)
        command = ["convert", "x:root", "-fill", "white", "-stroke", "black"]
        if self.pointer:
            command += ["-draw", "translate {},{} ".format(*self.pointer) + POINTER]
        crop = "{}x{}+{}+{}".format(WIDTH, HEIGHT, *self.corner)
        subprocess.run([*command, "-crop", crop, "+repage", "-strip", path], check=True)

    def frame(self, seconds):
        path = self.desktop.folder / f"frame{len(self.frames)}.png"
        self.shoot(path)
        self.frames += ["-delay", str(round(100 * seconds)), path]

    def move(self, row, column, across=0.5, down=0.5):
        self.pointer = self.desktop.point_in(self.desktop.find("table", "Board"), row, column, across, down)
        self.desktop.xdotool("mousemove", *self.pointer)

    def drag(self, *places):
        self.move(*places[0])
        self.frame(0.7)
        self.desktop.xdotool("mousedown", 1)
        for place in places[1:]:
            self.move(*place)
            self.frame(0.45)
        self.desktop.xdotool("mouseup", 1)
        self.frame(1.2)

    def put_pointer_away(self):
        self.pointer = None
        self.desktop.xdotool("mousemove", 0, 0)

    def example(self, number):
        self.put_pointer_away()
        self.desktop.keys("alt+x", *["Down"] * number, "Return")


def film(studio, path):
    keys = studio.desktop.keys
    studio.move(3, 2, 0.02)
    studio.frame(1.5)
    studio.drag((3, 2, 0.02))
    keys("shift+r")
    studio.frame(1.2)
    studio.drag((2, 4, 0, 1), (2, 5, 0, 1), (2, 6, 0, 1), (2, 7, 0, 1))
    keys("ctrl+z", "ctrl+z", "shift+r")
    studio.example(3)
    studio.drag((3, 4), (4, 5), (5, 6), (6, 6))
    keys("ctrl+z")
    studio.example(6)
    studio.drag((4, 5))
    keys("8")
    studio.frame(2.5)
    keys("ctrl+z")
    subprocess.run(
        ["convert", *studio.frames, "+dither", "-loop", "0", "-layers", "optimize", path], check=True
    )


def main(program, folder):
    with Desktop("1280x800") as desktop:
        studio = Studio(desktop, program)
        film(studio, folder / "demo.gif")

        studio.put_pointer_away()
        desktop.keys("h")
        studio.shoot(folder / "hint.png")
        desktop.keys("ctrl+w", "ctrl+w", "F6", "shift+F6", *["Next"] * 30)
        studio.shoot(folder / "steps.png")
        studio.example(1)
        desktop.keys("ctrl+k")
        desktop.xdotool("type", "a0-a1; a0-b0; b0-b1; b1-c1; c0-c1; c0-d0; a1-a2; a2-b2; c1-d2")
        studio.shoot(folder / "check.png")
        desktop.keys("alt+x", "s", "Return", "shift+r")
        studio.shoot(folder / "design.png")
        desktop.keys("ctrl+o")
        task = pathlib.Path(__file__).resolve().parents[1] / "fixtures/robot/task.gridwright"
        time.sleep(2)
        desktop.xdotool("type", str(task))
        desktop.keys("Return")
        time.sleep(1)
        desktop.keys("ctrl+F7")
        time.sleep(10)
        studio.shoot(folder / "robot.png")


if __name__ == "__main__":
    main(sys.argv[1], pathlib.Path(sys.argv[2]))

"""Works the real window by the words that it shows, in either language, and takes its picture."""

import pathlib
import re
import subprocess
import time
import xml.etree.ElementTree as ElementTree

from desktop import wait_for

WIDTH, HEIGHT = 1024, 700
POINTER = "path 'M 0,0 L 0,17 4,13 7,20 10,19 7,12 12,12 Z'"
SOURCES = pathlib.Path(__file__).resolve().parents[2]


def bare(text):
    return re.sub("&|[:…]$", "", text or "")


class Studio:
    """A fresh window with no settings."""

    def __init__(self, desktop, program, language):
        self.desktop = desktop
        self.language = language
        self.keys = desktop.keys
        self.pointer = None
        self.folder = desktop.folder / f"{language}-{time.monotonic_ns()}"
        self.folder.mkdir()
        self._words = {}
        for message in ElementTree.parse(SOURCES / "resources/translations/gridwright_ru.ts").iter("message"):
            shown = message.findtext("translation" if language == "ru" else "source")
            self._words.setdefault(bare(message.findtext("source")), set()).add(bare(shown))

        own = str(self.folder)
        desktop.open([program], LANGUAGE=language, XDG_CONFIG_HOME=own, XDG_DATA_HOME=own)
        window = desktop.xdotool("getactivewindow")
        desktop.xdotool("windowmove", window, 20, 20, "windowsize", "--sync", window, WIDTH, HEIGHT)
        time.sleep(1)
        self._corner = self._box(self.find("File").parent.parent)[:2]

    def _box(self, node):
        return tuple(node.queryComponent().getExtents(self.desktop.atspi.DESKTOP_COORDS))

    def find(self, english, *roles):
        names = self._words[english]
        return self.desktop.find_where(
            english, lambda node: bare(node.name) in names and (not roles or node.getRoleName() in roles)
        )

    def click(self, english, *roles):
        self.click_on(self.find(english, *roles))

    def click_on(self, node):
        x, y, width, height = self._box(node)
        self.desktop.xdotool("mousemove", x + min(width // 2, 60), y + height // 2, "click", 1)
        time.sleep(0.5)

    def menu(self, *path):
        item = self.find(path[0], "menu item")
        self.click_on(item)
        for english in path[1:]:
            item = next(node for node in item[0] if bare(node.name) in self._words[english])
            self.click_on(item)

    def open_list(self, label):
        siblings = list(self.find(label, "label").parent)
        _, y, _, height = self._box(self.find(label, "label"))
        lists = (node for node in siblings if node.getRoleName() == "combo box")
        self.click_on(next(node for node in lists if abs(self._box(node)[1] - y) < height / 2))

    def choose(self, label, item):
        self.open_list(label)
        self.click(item, "list item")

    def type(self, text):
        self.desktop.xdotool("type", "--delay", 15, str(text).replace("\n", "\r"))

    def accept(self):
        time.sleep(1)
        self.keys("Return")
        time.sleep(1)

    def give_path(self, name):
        """Types a path into the file dialog that opens, and returns it."""
        time.sleep(2)
        self.type(self.folder / name)
        self.accept()
        return self.folder / name

    def save(self, name):
        wait_for(name, self.give_path(name).exists)

    def move(self, row, column, across=0.5, down=0.5):
        self.pointer = self.desktop.point_in(self.find("Board", "table"), row, column, across, down)
        self.desktop.xdotool("mousemove", *self.pointer)

    def drag(self, *places, watch=lambda seconds: None):
        self.move(*places[0])
        watch(0.7)
        self.desktop.xdotool("mousedown", 1)
        for place in places[1:]:
            self.move(*place)
            watch(0.45)
        self.desktop.xdotool("mouseup", 1)
        watch(1.2)

    def put_pointer_away(self):
        self.pointer = None
        self.desktop.xdotool("mousemove", 0, 0)

    def shoot(self, path):
        """A screenshot has no pointer, so one is drawn where the real one is."""
        time.sleep(0.6)
        command = ["convert", "-", "-fill", "white", "-stroke", "black"]
        if self.pointer:
            command += ["-draw", "translate {},{} ".format(*self.pointer) + POINTER]
        crop = "{}x{}+{}+{}".format(WIDTH, HEIGHT, *self._corner)
        screen = subprocess.run(
            ["import", "-window", "root", "ppm:-"], check=True, capture_output=True
        ).stdout
        command += ["-crop", crop, "+repage", "-strip", "+dither", "-colors", "255", f"png8:{path}"]
        subprocess.run(command, input=screen, check=True)

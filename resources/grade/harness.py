"""Runs one Python solution on board after board. It never sees an expected answer.

The arguments are the file, the kind of board, and a function's name or nothing. Each line of stdin is JSON
with the "input" and whether it "calls" the function. Each reply is JSON with "answer", "error" or "problem",
then a tab, and "clean" if this process may serve another board. A board gets a process of its own, so that
nothing carries over from the one before.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import errno
import gc
import importlib
import io
import json
import os
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

PATH, KIND, WANTED = sys.argv[1:4]
FOLDER = os.path.dirname(PATH)
MOST_PRINTED = 4 << 20
HAS_REPLIED = 101
COMPUTERS_FAULTS = errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EAGAIN, errno.ENFILE, errno.ENOMEM
LAZY_ANNOTATIONS = annotations.compiler_flag
EXPECTED = {"mazeEdges", "numRookCaptures", "isValidSudoku"}
# Practice sites import these, and all the names in them, without being asked.
UNASKED_MODULES = "collections itertools functools math typing heapq bisect string operator copy re sys"

Reply = dict[str, Any]


class Capture(io.BytesIO):
    """Holds what is printed, and ends the run at once when that is too much."""

    def __init__(self, overflow: Callable[[], None]) -> None:
        super().__init__()
        self.overflow = overflow

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > MOST_PRINTED:
            self.overflow()
        return super().write(data)

    def close(self) -> None:
        """What was printed is needed after the program has closed its output."""


def names_in(node: ast.AST) -> set[str]:
    nodes = list(ast.walk(node))
    names = {each.id for each in nodes if isinstance(each, ast.Name)}
    return names | {each.attr for each in nodes if isinstance(each, ast.Attribute)}


def takes_one(function: ast.FunctionDef) -> bool:
    arguments = [each.arg for each in function.args.posonlyargs + function.args.args]
    arguments = [name for name in arguments if name not in ("self", "cls")]
    return len(arguments) >= 1 >= len(arguments) - len(function.args.defaults)


def gives_a_value(function: ast.FunctionDef) -> bool:
    results = (ast.Return, ast.Yield, ast.YieldFrom)
    return any(isinstance(node, results) and node.value for node in ast.walk(function))


def functions_in(body: Iterable[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in body if isinstance(node, ast.FunctionDef)]


class Source:
    """A file of the solution. It is parsed and compiled once, for all the boards."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, encoding="utf-8") as file:
            self.tree = ast.parse(file.read(), path)
        self.whole = compile(self.tree, path, "exec", dont_inherit=True)
        self.statements = [
            compile(ast.Module([node], []), path, "exec", LAZY_ANNOTATIONS, dont_inherit=True)
            for node in self.tree.body
        ]
        self.owner = self.solution_class()
        self.methods = functions_in(self.owner.body) if self.owner else []
        self.functions = functions_in(self.tree.body) + self.methods
        self.names = [WANTED] if WANTED else self.candidates()

    def solution_class(self) -> ast.ClassDef | None:
        """The last class with an expected function, or the last Solution, or the only thing in the file."""
        classes = [node for node in self.tree.body if isinstance(node, ast.ClassDef)]
        named = [each for each in reversed(classes) if each.name == "Solution"]
        expected = [each for each in classes[::-1] if {f.name for f in functions_in(each.body)} & EXPECTED]
        return next(iter(expected or named or ([] if functions_in(self.tree.body) else classes)), None)

    def candidates(self) -> list[str]:
        """The functions of one argument that give a value, and are no helpers of another that does."""
        if expected := [each.name for each in self.functions if each.name in EXPECTED]:
            return expected[-1:]
        functions = [each for each in self.methods or self.functions if takes_one(each)]
        functions = [each for each in functions if gives_a_value(each)] or functions
        used = set()
        for function in self.functions:
            if gives_a_value(function) and any(each.arg != "self" for each in function.args.args):
                used |= names_in(function) - {function.name}
        names = [each.name for each in functions if each.name not in used]
        return list(dict.fromkeys([name for name in names if not name.startswith("_")] or names))

    def waits_for_enter(self, line: int) -> bool:
        """Whether the line is a call of input() whose result nobody wants."""
        statements = [node for node in ast.walk(self.tree) if isinstance(node, ast.Expr)]
        calls = [each.value for each in statements if each.lineno == line]
        return any(isinstance(call, ast.Call) and names_in(call.func) == {"input"} for call in calls)


def supply_modules(tree: ast.Module) -> None:
    """Imports once what each board would import, and adds the names that the source takes for granted."""
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {each.id for each in names if not isinstance(each.ctx, ast.Load)}
    bound |= {each.arg for each in nodes if isinstance(each, ast.arg)}
    bound |= {each.name for each in nodes if isinstance(each, (ast.FunctionDef, ast.ClassDef, ast.alias))}
    for name in {each.id for each in names} - bound - {*dir(builtins)}:
        for module in map(importlib.import_module, UNASKED_MODULES.split()):
            if not name.startswith("_") and (name == module.__name__ or hasattr(module, name)):
                vars(builtins).setdefault(name, getattr(module, name, module))
    # The solution's folder is not on the path yet, so none of its own code runs here.
    for node in tree.body:
        wanted = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else wanted:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def source_to_call(main: Source) -> Source:
    """A main file that only tries its helper on an example leaves the solution to that helper."""
    if main.names or {"input", "stdin", "open"} & names_in(main.tree):
        return main
    paths = [os.path.join(FOLDER, name) for name in sorted(os.listdir(FOLDER)) if name.endswith(".py")]
    return next((each for each in map(Source, paths) if each.names), main)


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, dict)):
        return [plain(item) for item in value]
    return value


def call(source: Source, rows: list[str]) -> Reply:
    known = [each.name for each in source.functions]
    if not source.names or not known:
        return {"problem": "none"}
    if len(source.names) > 1:
        return {"problem": "several", "names": source.names}
    name = source.names[0]
    if name not in known:
        return {"problem": "unknown", "names": known}

    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = source.path
    failures = []
    # A file may feed or test its own function. It gets no input here, so those of its lines may fail.
    maker = None
    for node, statement in zip(source.tree.body, source.statements):
        try:
            exec(statement, vars(module))
            # A later class may take its name.
            maker = vars(module)[source.owner.name] if source.owner and node is source.owner else maker
        except (Exception, SystemExit) as error:  # noqa: BLE001
            failures.append(error)
    try:
        is_method = any(method.name == name for method in source.methods)
        owner = maker() if maker and is_method else module
        value = plain(getattr(owner, name)([row if KIND == "maze" else list(row) for row in rows]))
    except (NameError, AttributeError) as error:
        is_consequence = isinstance(error, NameError) or not frames_of(error)
        raise (failures[0] if failures and is_consequence else error) from None
    if value is None:
        return {"problem": "nothing", "names": source.names}
    return {"answer": value if isinstance(value, str) else repr(value)}


def read_without_prompt(_prompt: object = "") -> str:
    if line := sys.stdin.readline():
        return line.rstrip("\n")
    raise EOFError("EOF when reading a line")


def run_whole(source: Source, text: str) -> Reply:
    # Contest programs read and write files of these two names.
    with open("input.txt", "w") as file:
        file.write(text)
    os.dup2(os.open("input.txt", os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)
    sys.argv = [source.path]
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = source.path
    printed = sys.stdout
    try:
        exec(source.whole, vars(module))
    except SystemExit:
        pass
    except EOFError as error:
        if not source.waits_for_enter(line_of(error)):
            raise
    if os.path.isfile("output.txt"):
        for each in gc.get_objects():
            if isinstance(each, io.TextIOWrapper) and not each.closed:
                each.flush()
        with open("output.txt", errors="replace") as file:
            printed.write("\n" + file.read(MOST_PRINTED + 1))
    return {"answer": ""}


def frames_of(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [each for each in frames if each.filename.startswith(FOLDER) and each.filename != __file__]


def line_of(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == PATH:
        return error.lineno or 0
    return next((each.lineno or 0 for each in reversed(frames_of(error)) if each.filename == PATH), 0)


def failure(error: BaseException) -> Reply:
    lines = [textwrap.dedent("".join(traceback.format_list(frames_of(error)[-8:])))]
    lines += traceback.format_exception_only(type(error), error)
    reply = {"error": "".join(lines)[-4000:], "type": type(error).__name__, "line": line_of(error)}
    if isinstance(error, (SyntaxError, ImportError)):
        reply["problem"] = "unusable"
    elif isinstance(error, OSError) and error.errno in COMPUTERS_FAULTS:
        reply["problem"] = "computer"
    return reply


def serve(work: Callable[[], Reply], replies: int) -> NoReturn:
    def send(reply: Reply) -> NoReturn:
        reply["printed"] = printed.getvalue().decode(errors="replace")
        with open(replies, "w") as file:
            file.write(json.dumps(reply))
        os._exit(HAS_REPLIED)

    printed = Capture(lambda: send({"problem": "flood"}))
    sys.stdout = io.TextIOWrapper(printed, encoding="utf-8", write_through=True)
    sys.stderr = io.TextIOWrapper(Capture(printed.overflow), encoding="utf-8", write_through=True)
    vars(builtins)["input"] = read_without_prompt
    # A wait for a key would never end, since nobody sits at this console.
    if sys.platform == "win32":
        vars(__import__("msvcrt")).update(getch=lambda: b"\r", getche=lambda: b"\r", getwch=lambda: "\r")
    # The folder comes last, so that a classmate's random.py does not take the place of Python's.
    sys.path.append(FOLDER)
    try:
        send(work())
    except BaseException as error:  # noqa: BLE001 - whatever a solution raises is its verdict
        send(failure(error))


def prepare() -> Callable[[Reply], Reply]:
    try:
        main = Source(PATH)
        called = source_to_call(main)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        refusal = {**failure(error), "problem": "unusable"}
        return lambda _request: refusal
    supply_modules(called.tree)
    return lambda request: (
        call(called, request["input"].split()) if request["calls"] else run_whole(main, request["input"])
    )


def clear_scratch() -> bool:
    """Returns whether nothing is left in the working folder."""
    for name in "input.txt", "output.txt":
        with contextlib.suppress(OSError):
            os.remove(name)
    return not os.listdir()


def has_stray_process() -> bool:
    """In the sandbox there are only its first process and this one."""
    return os.getppid() == 1 and sum(name.isdigit() for name in os.listdir("/proc")) > 2


def main() -> None:
    requests = os.fdopen(os.dup(0))
    replies = os.dup(1)
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    work = prepare()
    clear_scratch()
    # The collector would otherwise make each child copy all of this process's memory.
    gc.freeze()
    os.write(replies, b"ready\n")
    for line in requests:
        request = json.loads(line)
        # Windows cannot fork, so there a process serves one board.
        child = os.fork() if hasattr(os, "fork") else 0
        if child == 0:
            requests.close()
            serve(lambda: work(request), replies)  # noqa: B023
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        crash = "" if code == HAS_REPLIED else json.dumps({"problem": "crash", "signal": -code})
        is_clean = clear_scratch() and not has_stray_process()
        os.write(replies, f"{crash}\t{'clean' if is_clean else ''}\n".encode())


main()

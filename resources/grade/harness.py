"""Runs one Python solution on board after board. It never sees an expected answer.

Arguments: the file, the kind, and a function's name, __main__ or nothing. Each line of stdin is a
board's rows; each reply is a line of JSON with "answer", "error" or "problem". A board gets a
process of its own, so that nothing carries over from the one before.
"""

from __future__ import annotations

import ast
import contextlib
import io
import json
import os
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterable
from typing import Any

MOST_PRINTED = 4 << 20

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


def class_in(tree: ast.Module) -> ast.ClassDef | None:
    """Solution, or else the first class of a file that has no functions."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    named = [each for each in classes if each.name == "Solution"]
    return next(iter(named or ([] if functions_in(tree.body) else classes)), None)


def methods_in(tree: ast.Module) -> list[ast.FunctionDef]:
    owner = class_in(tree)
    return functions_in(owner.body) if owner else []


def candidates(tree: ast.Module) -> list[str]:
    """The functions of one argument that give a value, and are no helpers of another that does."""
    functions = [each for each in methods_in(tree) or functions_in(tree.body) if takes_one(each)]
    functions = [each for each in functions if gives_a_value(each)] or functions
    used = set()
    for function in functions_in(tree.body) + methods_in(tree):
        if gives_a_value(function) and any(each.arg != "self" for each in function.args.args):
            used |= names_in(function) - {function.name}
    names = [each.name for each in functions if each.name not in used]
    return list(dict.fromkeys([name for name in names if not name.startswith("_")] or names))


def reads_input(tree: ast.Module) -> bool:
    return bool({"input", "stdin", "open"} & names_in(tree))


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, dict)):
        return [plain(item) for item in value]
    return value


def load(tree: ast.Module, path: str, name: str) -> Any:
    module = type(sys)("solution")
    sys.modules[module.__name__] = module
    for node in tree.body:
        # A file that feeds its own function gets no input here, and those of its lines may fail.
        may_fail = reads_input(tree) and not isinstance(node, (ast.Import, ast.ImportFrom))
        with contextlib.suppress(SystemExit, Exception if may_fail else SystemExit):
            exec(compile(ast.Module([node], []), path, "exec"), vars(module))
    owner = class_in(tree)
    is_method = any(method.name == name for method in methods_in(tree))
    return getattr(getattr(module, owner.name)() if owner and is_method else module, name)


def run(tree: ast.Module, rows: list[str], send: Callable[[Reply], None]) -> Reply:
    path, kind, wanted = sys.argv[1:4]
    printed = Capture(lambda: send({"problem": "flood"}))
    sys.stdout = io.TextIOWrapper(printed, encoding="utf-8", write_through=True)
    sys.stderr = io.TextIOWrapper(Capture(printed.overflow), encoding="utf-8", write_through=True)
    names = [wanted] if wanted else candidates(tree)
    if wanted == "__main__" or (len(names) != 1 and reads_input(tree)):
        sys.stdin = io.TextIOWrapper(io.BytesIO("".join(row + "\n" for row in rows).encode()))
        with contextlib.suppress(SystemExit):
            exec(compile(tree, path, "exec"), {"__name__": "__main__"})
        return {"answer": printed.getvalue().decode(errors="replace")}
    known = [each.name for each in functions_in(tree.body) + methods_in(tree)]
    if not names or not known:
        return {"problem": "none"}
    if len(names) > 1 or names[0] not in known:
        return {"problem": "unknown", "names": known} if wanted else {"problem": "several", "names": names}
    value = plain(load(tree, path, names[0])([row if kind == "maze" else list(row) for row in rows]))
    if value is None:
        return {"problem": "nothing", "names": names}
    return {"answer": value if isinstance(value, str) else repr(value)}


def failure(error: BaseException) -> Reply:
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == sys.argv[1]]
    printed = getattr(sys.stdout, "buffer", None)
    last = printed.getvalue()[-1000:] if isinstance(printed, Capture) and not printed.closed else b""
    lines = [line + "\n" for line in last.decode(errors="replace").splitlines()[-10:]]
    lines += [textwrap.dedent("".join(traceback.format_list(frames[-8:])))]
    lines += traceback.format_exception_only(type(error), error)
    return {"error": "".join(lines).replace(sys.argv[1], os.path.basename(sys.argv[1]))[-4000:]}


def main() -> None:
    requests = os.fdopen(os.dup(0))
    replies = os.fdopen(os.dup(1), "w")
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    with open(sys.argv[1], "rb") as file:
        source = file.read()

    def send(reply: Reply) -> None:
        print(json.dumps(reply), file=replies, flush=True)
        os._exit(101)

    print("ready", file=replies, flush=True)
    for line in requests:
        child = os.fork()
        if child == 0:
            os.close(requests.fileno())
            try:
                send(run(ast.parse(source, sys.argv[1]), line.split(), send))
            except BaseException as error:  # noqa: BLE001 - whatever a solution raises is its verdict
                send(failure(error))
        status = os.waitpid(child, 0)[1]
        if not os.WIFEXITED(status) or os.WEXITSTATUS(status) != 101:
            print(json.dumps({"problem": "crash"}), file=replies, flush=True)


main()

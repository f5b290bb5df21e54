"""Starts a game inside the page that `backroom web` writes. It goes into the site as `_launch.py`."""

import ast
import compileall
import contextlib
import inspect
import sys
from pathlib import Path
from types import ModuleType

_MEMORY = 128 * 2**20


class _AwaitRun(ast.NodeTransformer):
    """Turns `asyncio.run(x)` into `await x` outside functions, since the page's loop is running already."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda):
            return node
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) == "asyncio.run":
            return ast.copy_location(ast.Await(node.args[0]), node)
        return self.generic_visit(node)


def prepare() -> None:
    """Compile our code, and grow the memory, behind the loading bar: either would stall a table's opening."""
    for folder in ("backroom", "minigames"):
        compileall.compile_dir(folder, quiet=2)
    # WebAssembly's memory never shrinks, so this stays at hand once it is freed.
    bytearray(_MEMORY)


async def run() -> None:
    """Run main.py, in the working folder, to its end."""
    script = Path("main.py").resolve()
    tree = _AwaitRun().visit(ast.parse(script.read_bytes(), script))
    assert isinstance(tree, ast.Module)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = str(script), [str(script)]
    sys.path.insert(0, str(script.parent))
    with contextlib.suppress(SystemExit):
        ending = eval(compile(tree, script, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), vars(main))
        if inspect.isawaitable(ending):
            await ending

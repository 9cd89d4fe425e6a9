"""python -S start.py FILE: runs it as Python would, with the modules beside its source."""

import os
import site
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder

SOURCE = os.path.join(os.path.dirname(__file__), "program.py")
OWN_FRAMES = 8  # which are not counted against the program's limit on recursion
QUICK_DEPTH = 2000  # enough for any small input, and a recursion that never ends gets there soon
STACK_BYTES = 255 << 20  # the most that Python allows on Windows


class HomeFinder:
    """Answers only the program, and the modules that it has been given.

    With their folder on the path, Python's own imports would run any ast.py or random.py there.
    """

    given: "set[str]" = set()

    def __init__(self, home: str) -> None:
        self.home = home

    def is_asked_by_program(self) -> bool:
        frame = sys._getframe(2)
        while frame.f_back and frame.f_globals.get("__name__", "").startswith("importlib"):
            frame = frame.f_back
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        return frame.f_code.co_filename == SOURCE or package in self.given

    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if path is not None or not self.is_asked_by_program():
            return None
        spec = PathFinder.find_spec(name, [self.home])
        # A folder with no __init__.py gives way to any module.
        if not spec or (not spec.has_location and PathFinder.find_spec(name)):
            return None
        self.given.add(name)
        return spec


class SiteFinder:
    """Adds the installed packages once one is wanted, since that can take longer than a case."""

    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if path is not None:
            return None
        sys.meta_path.remove(self)
        site.main()
        specs = (finder.find_spec(name, None) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def run(path: str) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec")
        exec(code, vars(module))
    except SystemExit as ending:
        endings.append(ending)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        if isinstance(error, RecursionError):
            # Freeing half a million frames takes longer than making them.
            for stream in sys.stdout, sys.stderr:
                stream.flush()
            os._exit(1)
        endings.append(SystemExit(1))


def run_on_large_stack(path: str) -> None:
    import threading

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, args=[path])
    thread.start()
    thread.join()


def repeat() -> None:
    """Serves quick-runs.c. It returns once for each request, in a new process."""
    import gc
    import time

    # What most programs import is then there already, and ending need not look through it.
    for module in "collections", "heapq":
        __import__(module)
    gc.freeze()
    while True:
        pause = 0.0001
        while not os.path.exists("request"):
            time.sleep(pause)
            pause = min(pause * 1.125, 0.02)
        os.mkdir("case")
        if os.fork() == 0:
            for number, name in enumerate(["request", "output", "errors"]):
                os.dup2(os.open(name, os.O_RDWR | os.O_CREAT, 0o600), number)
            os.remove("request")
            os.chdir("case")
            return
        status = os.wait()[1]
        os.rmdir("case")  # which ends this, if the program has left a file there
        if not os.WIFEXITED(status):
            sys.exit()
        with open("draft", "wb") as draft:
            draft.write(bytes([os.WEXITSTATUS(status)]))
        os.rename("draft", "status")


is_repeated = sys.argv[1] == "--repeat"
deepest = QUICK_DEPTH if is_repeated else 2**31 - 1
del sys.argv[: 1 + is_repeated]
endings = [SystemExit(0)]
site.setquit()
set_limit = sys.setrecursionlimit
set_limit(sys.getrecursionlimit() + OWN_FRAMES)
vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit + OWN_FRAMES, deepest))
sys.meta_path.append(SiteFinder())
if os.environ.get("GRIDWALK_HOME"):
    sys.meta_path.insert(sys.meta_path.index(PathFinder), HomeFinder(os.environ["GRIDWALK_HOME"]))
if os.environ.get("GRIDWALK_FRAMED"):
    __import__("gridwalk_frame")
if is_repeated:
    repeat()
(run_on_large_stack if os.environ.get("GRIDWALK_SMALL_STACK") else run)(sys.argv[0])
raise endings[-1]

"""Calls a student's functions, and reports what they gave. It judges nothing."""

import builtins
import io
import math
import re
import time
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

import answer

Message = dict[str, Any]

FILE_NAME = "<your code>"
MOST_PRINTED = 4000
MOST_TOLD = 400
MOST_VALUES = 2000
#: Seconds after which a request for many steps hands back those that it has.
SLICE = 0.05

PRISTINE = [(vars(module), dict(vars(module))) for module in (builtins, math, np)]


def stand_in(right: Callable[..., object]) -> Callable[..., object]:
    """The student may have given the arguments other names, and may pass lists."""
    return lambda *given, **named: right(*map(np.asarray, (*given, *named.values())))


STAND_INS = {name: stand_in(getattr(answer, name)) for name in ("sigmoid", "loss", "gradient")}


class Printed(io.StringIO):
    is_cut = False

    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        self.is_cut |= len(text) > room
        super().write(text[:room])
        return len(text)


def as_argument(given: object) -> object:
    array = np.array(given, dtype=float)
    return array if array.ndim else float(array)


def as_result(returned: Any) -> Message:
    """Anything but real numbers has no shape, only the name of its type."""
    try:
        array = np.asarray(returned)
    except ValueError:
        array = np.asarray(None)
    if array.dtype.kind not in "biuf":
        return {"other": type(returned).__name__[:MOST_TOLD]}
    values = array.flat[:MOST_VALUES].astype(float).tolist()
    return {"numbers": {"shape": list(array.shape), "values": values}}


class Program:
    def __init__(self, source: str) -> None:
        self.source = source
        self.names: dict[str, Any] = {"__name__": "student"}

    def load(self) -> None:
        exec(compile(self.source, FILE_NAME, "exec", dont_inherit=True), self.names)

    def function(self, name: str) -> Any:
        if name not in self.names:
            raise NotImplementedError
        return self.names[name]

    def try_cases(self, request: Message, results: list[Message]) -> None:
        own = {name: self.names[name] for name in request["standIns"] if name in self.names}
        self.names.update({name: STAND_INS[name] for name in request["standIns"]})
        try:
            for case in request["cases"]:
                arguments = [as_argument(case[name]) for name in request["arguments"]]
                results.append(as_result(self.function(request["function"])(*arguments)))
        finally:
            for name in request["standIns"]:
                self.names.pop(name, None)
            self.names.update(own)

    def hold(self, request: Message) -> None:
        samples = np.array(request["samples"], dtype=float).reshape(-1, request["weights"] + 1)
        self.X, self.y = samples[:, :-1], samples[:, -1]

    def take_steps(self, request: Message, results: list[Message]) -> None:
        theta, started = np.array(request["theta"], dtype=float), time.monotonic()
        for rows, settings in request["calls"]:
            batch = self.X[rows or slice(None)].copy(), self.y[rows or slice(None)].copy()
            returned = self.function("step")(theta, *batch, *map(float, settings))
            results.append(result := as_result(returned))
            is_theta = result.get("numbers", {}).get("shape") == [self.X.shape[1]]
            if not is_theta or time.monotonic() - started > SLICE:
                return
            theta = np.array(returned, dtype=float)

    def fault(self, error: BaseException) -> Message:
        """The error, its line in the student's code, and the arrays that the line names."""
        fault: Message = {"kind": type(error).__name__, "message": str(error)[:MOST_TOLD]}
        if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
            return fault | {"message": error.msg[:MOST_TOLD], "line": error.lineno}
        frames = traceback.walk_tb(error.__traceback__)
        own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
        if not own:
            return fault
        frame, line = own[-1]
        # A jump back to the top of a loop may belong to no line.
        line = line or frame.f_code.co_firstlineno
        scope = frame.f_globals | dict(frame.f_locals)
        text = "".join(self.source.split("\n")[line - 1 : line]).partition("#")[0]
        named = dict.fromkeys(re.findall(r"\w+", text))
        arrays = [name for name in named if isinstance(scope.get(name), np.ndarray)]
        shapes = [[name, list(scope[name].shape)] for name in arrays]
        return fault | {"line": line, "shapes": shapes}


#: A check and a run each keep their own copy of the code's variables.
programs: dict[str, Program] = {}


def serve(request: Message) -> Message:
    if request["do"] == "load":
        # Undoes a slip such as `np.exp = 3` in the code that ran before.
        for names, pristine in PRISTINE:
            names.update(pristine)
        programs[request["program"]] = Program(request["source"])
    program, printed = programs[request["program"]], Printed()
    reply: Message = {"results": []}
    quiet = warnings.catch_warnings(action="ignore")
    with redirect_stdout(printed), redirect_stderr(printed), quiet, np.errstate(all="ignore"):
        try:
            match request["do"]:
                case "load":
                    program.load()
                case "try":
                    program.try_cases(request, reply["results"])
                case "hold":
                    program.hold(request)
                case "step":
                    program.take_steps(request, reply["results"])
        except BaseException as error:
            reply["fault"] = program.fault(error)
    return reply | {"printed": printed.getvalue() + ("…\n" if printed.is_cut else "")}

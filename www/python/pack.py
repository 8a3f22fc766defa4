"""Runs inside Pyodide when the page is built. Trims NumPy, and compiles what a start imports."""

import importlib.util
import marshal
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

NOT_NEEDED = re.compile(r"/tests/|/f2py/|/_examples/|/include/|\.(pyi|pxd|a)$|\.dist-info/")
#: The flags of a .pyc that is trusted without a look at its source.
UNCHECKED = (1).to_bytes(4, "little")


def compiled(source: bytes, name: str) -> bytes:
    code = marshal.dumps(compile(source, name, "exec"))
    return importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(source) + code


def contents(archive: str, imported: set[str]) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as files:
        for name in files.namelist():
            if name.endswith("/") or NOT_NEEDED.search(name):
                continue
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if module in imported:
                yield f"{name}c", compiled(files.read(name), name)
            else:
                yield name, files.read(name)


def repack(archive: str, packed: str, imported: set[str]) -> None:
    """Without compression, since the browser undoes gzip far faster than Python would."""
    with ZipFile(packed, "w") as files:
        for name, content in contents(archive, imported):
            files.writestr(ZipInfo(name), content)


def pack(wheel: str) -> None:
    imported = set(sys.modules)
    standard_library = next(path for path in sys.path if path.endswith(".zip"))
    repack(standard_library, "/tmp/stdlib.zip", imported)
    repack(wheel, "/tmp/numpy.zip", imported)
    with ZipFile(wheel) as files:
        names = [name for name in files.namelist() if ".dist-info/licenses/" in name]
        notices = [files.read(name) for name in names if not name.endswith("/")]
    Path("/tmp/notices.txt").write_bytes(b"\n\n".join(dict.fromkeys(notices)))

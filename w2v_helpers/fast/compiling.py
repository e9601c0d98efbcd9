"""How we call Numba."""

import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba

OPTIONS: dict[str, Any] = {
    "nogil": True,  # threads run side by side
    "_nrt": False,  # compiled code cannot make arrays, and in return does not count references
    "fastmath": {"contract"},  # a multiplication and an addition may become one instruction
    "error_model": "numpy",  # no checks for division by zero
    "no_cfunc_wrapper": True,  # no entry point for C
}

# Numba's cache notices a change to a function's own file, but not to the files that it inlines.
# So the name under which a function is cached ends in a checksum of them all.
CHECKSUM = zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def compiled(function: Callable[..., Any]) -> Any:
    """Compile a function at its first call, and keep the machine code on disk for next time."""
    function.__qualname__ += f"_{CHECKSUM:08x}"
    dispatcher = numba.njit(**OPTIONS)(function)
    with suppress(RuntimeError):  # neither the package nor the user's cache folder is writable
        dispatcher.enable_caching()
    return dispatcher


def inlined(function: Callable[..., Any]) -> Any:
    """Compile a function into the body of each compiled function that calls it."""
    return numba.njit(forceinline=True, **OPTIONS)(function)


def first_call(function: Callable[..., Any], *arguments: Any) -> None:
    """Make a call that may compile on another thread: on this one, LLVM could swallow a Ctrl-C."""
    pool = ThreadPoolExecutor(1)
    call = pool.submit(function, *arguments)
    pool.shutdown(wait=False)
    while wait([call], timeout=0.1).not_done:  # on Windows, Ctrl-C is heard only between waits
        pass
    call.result()

"""Keeps the server's resident memory close to what it is using."""

import ctypes
import gc
import platform

_MIB = 1024 * 1024
# glibc's mallopt parameters, and our values. By default each thread keeps for ever the largest
# buffers that a model ever needed on it, some 200 MB in all.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_ALLOCATOR = {_M_TRIM_THRESHOLD: 32 * _MIB, _M_MMAP_THRESHOLD: 8 * _MIB, _M_ARENA_MAX: 1}
_OBJECTS_WHILE_LOADING, _USUAL_THRESHOLDS = 200_000, gc.get_threshold()

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def return_large_buffers() -> None:
    """Call it before any thread starts."""
    if _glibc:
        for parameter, value in _ALLOCATOR.items():
            _glibc.mallopt(parameter, value)


def collect_seldom() -> None:
    """Imports make millions of objects that all stay, and collecting among them takes seconds."""
    gc.set_threshold(_OBJECTS_WHILE_LOADING)


def settle() -> None:
    """Call it once everything is loaded."""
    gc.set_threshold(*_USUAL_THRESHOLDS)
    gc.collect()
    gc.freeze()  # or every full collection would walk all that the libraries hold, and stall audio
    if _glibc:
        _glibc.malloc_trim(0)

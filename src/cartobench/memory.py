"""Memory settings that make a command faster."""

import atexit
import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD = -1, -2, -3  # from malloc.h
_MIB = 2**20


def tune_memory() -> None:
    """For the whole process, so only commands call it."""
    atexit.register(gc.freeze)  # the last collection would spend a second on torch's modules
    if platform.libc_ver()[0] == "glibc":  # by default it returns a tensor's pages after each step
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 * _MIB)
        mallopt(_M_TRIM_THRESHOLD, 128 * _MIB)
        mallopt(_M_TOP_PAD, 64 * _MIB)

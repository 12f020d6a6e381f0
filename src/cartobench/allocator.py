"""Making glibc keep freed memory, as its defaults return a tensor's pages after every step."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD = -1, -2, -3  # from malloc.h
_MIB = 2**20


def keep_freed_memory() -> None:
    """For the whole process, so only commands call it. It saves the matcher a fifth of its time."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 * _MIB)
        mallopt(_M_TRIM_THRESHOLD, 128 * _MIB)
        mallopt(_M_TOP_PAD, 64 * _MIB)

"""A user's file as text."""

import logging

_ENCODINGS = ("utf-8", "windows-1252")
_MARKED_ENCODINGS = ("utf-16le", "utf-16be")

# Its one warning is about a file that is refused here anyway.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decoded(data: bytes) -> str | None:
    """What a byte-order mark says, or else UTF-8, or else Windows-1252. None if it is not text in any of them.

    The order is fixed, since a statistical guess takes many a short UTF-8 file for Windows-1252.
    """
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=_ENCODINGS)
    if text := found.unicode_markup:
        is_exact = (
            found.original_encoding in _ENCODINGS + _MARKED_ENCODINGS and not found.contains_replacement_characters
        )
        return text if is_exact and "\0" not in text else None
    return text

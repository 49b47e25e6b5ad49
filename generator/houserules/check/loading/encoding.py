"""Files that we can read and Java cannot, because they misstate their encoding."""

import codecs
import re
from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject

_UNOFFICIAL = re.compile(r"utf8|utf16|cp125\d", re.IGNORECASE)
_FIX = 'Save the file as UTF-8, with encoding="UTF-8" in its first line.'


def faults(subject: Subject) -> Iterator[Fault]:
    head = subject.game.document.head
    match = re.search(rb"<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)", head.replace(b"\0", b""))
    declared = match[1].decode() if match else None
    is_wide = b"\0" in head[:4]
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        message = "the file is saved as UTF-32"
    elif declared and is_wide != declared.upper().startswith(("UTF-16", "UTF16", "ISO-10646")):
        saved = "UTF-16" if is_wide else "UTF-8"
        message = f"the file is saved as {saved} but declares {quoted(declared)}"
    elif declared and not subject.is_1_9 and _UNOFFICIAL.fullmatch(declared):
        message = f"{quoted(declared)} is not the official name of an encoding"
    else:
        return
    yield Fault(Code.MALFORMED_XML, f"{message}, so TripleA refuses it", _FIX)

"""What a build changes in a game, as XML that is short enough to read and still omits nothing."""

from collections import Counter
from difflib import SequenceMatcher
from textwrap import indent
from xml.sax.saxutils import escape, quoteattr


def excerpt(before, after):
    """`after`, with a comment in place of what it shares with `before` or merely repeats."""
    return _element(after, _changes(_children(before), _children(after)))


def _changes(old, new):
    old_names, new_names = [_label(each) for each in old], [_label(each) for each in new]
    matcher = SequenceMatcher(None, old_names, new_names, autojunk=False)
    parts, skipped = [], None

    def add(*texts):
        nonlocal skipped
        if skipped:
            parts.append(_comment(f"unchanged up to {skipped}"))
        parts.extend(texts)
        skipped = None

    for kind, old_start, old_end, start, end in matcher.get_opcodes():
        pair = old[old_start:old_end], new[start:end]
        if kind != "equal":
            add(*(_comment(f"removed: {_label(each)}") for each in pair[0]), *_folded(pair[1]))
            continue
        for was, now in zip(*pair, strict=True):
            if _whole(was) != _whole(now):
                add(excerpt(was, now))
            elif now.keys():
                skipped = _label(now)
    return parts


def _folded(elements):
    """Older engines get a loop written out. Each pass but the first is shown by what it alters."""
    previous = None
    for element in elements:
        if previous is not None and _loop(element) and _loop(element) == _loop(previous):
            pairs = zip(_values(previous), _values(element), strict=True)
            altered = "; ".join(
                f"{key}={value}" for (_, was), (key, value) in pairs if was != value
            )
            yield _comment(f"likewise {element.get('name').partition('__')[2]}: {altered}")
        else:
            yield _whole(element)
        previous = element


def _loop(element):
    """What the passes of one loop have in common. A pass is named `STEM__CASE`."""
    stem, is_pass, _ = element.get("name", "").partition("__")
    texts = [(each.text or "").strip() for each in element.iter("*")]
    return is_pass and (element.tag, stem, texts, [key for key, _ in _values(element)])


def _values(attachment):
    values = [(key, value) for key, value in attachment.items() if key != "name"]
    seen = Counter()
    for option in _children(attachment):
        seen[name := option.get("name")] += 1
        label = name if seen[name] == 1 else f"{name}[{seen[name]}]"
        values += [
            (label if key == "value" else f"{label}.{key}", value)
            for key, value in option.items()
            if key != "name"
        ]
    return values


def _children(element):
    return list(element.iterchildren("*"))


def _label(element):
    """What tells an element from its siblings."""
    names = [key for key in ("name", "attachTo") if key in element.attrib]
    if element.tag == "option" or not names:
        names = element.keys()
    return f"<{element.tag}{_attributes(element, names)}>"


def _whole(element):
    return _element(element, [_whole(child) for child in _children(element)])


def _element(element, parts):
    opening = element.tag + _attributes(element, element.keys())
    if text := (element.text or "").strip():
        parts = [escape(text), *parts]
    if not parts:
        return f"<{opening}/>\n"
    return f"<{opening}>\n{indent(''.join(parts), '  ')}</{element.tag}>\n"


def _attributes(element, names):
    return "".join(f" {name}={quoteattr(element.get(name))}" for name in names)


def _comment(text):
    return f"<!-- {text} -->\n"

"""All that TripleA holds once it has parsed a game, field by field, by reflection.

It shares no code with `diff`, and knows no option. As a program, it takes an installation and game
files, and writes each reading as JSON beside a number in the folder that is named first.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from houserules.engine import find_installation
from houserules.engine.jvm import find_jvms, jvm_options

NOT_RULES = {
    *("gamename", "gameversion", "loader", "gamehistory", "battlerecordslist", "state"),
    *("readwritelock", "unitslist", "attachmentorderandvalues"),
}
"""Of the game's own fields. The last two repeat what the territories and attachments hold."""
IN_ORDER = {
    *("steps", "rules", "techs", "technologyfrontiers", "techfrontiers"),
    *("activatetrigger", "changeownership"),
    *("relationshipchange", "whencapturedbygoesto", "giveunitcontrol", "changeunitowners"),
    *("unitproperty", "playerproperty", "territoryproperty", "productionrule"),
}
"""The lists whose order has a say in play."""
NOT_STATE = {"data", "gamedata", "id", "uid", "hashcode", "cachedrules", "ordering", "this$0"}


def readings(installation, games):
    """For each game file, a dict from a path of fields to a value, or the engine's refusal."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, folder, installation.jar, *games]
        done = subprocess.run(command, capture_output=True, text=True, timeout=1800)
        assert done.returncode == 0, done.stderr[-3000:]
        found = [json.loads(Path(folder, str(at)).read_bytes()) for at in range(len(games))]
    return [each if isinstance(each, str) else _in_one_spelling(each) for each in found]


def differences(one, other):
    paths = (path for path in {**one, **other} if one.get(path) != other.get(path))
    return {path: (one.get(path), other.get(path)) for path in paths}


def _in_one_spelling(reading):
    """Leaves out the notes, the map name and the id, and what has two spellings but one meaning."""
    titles = {name: title for _, name, title in reading["game / delegates"]}
    for step in reading["game / sequence / steps"]:
        step["displayname"] = (
            step["displayname"] or titles[step.get("delegate") or step["delegatename"]]
        )
        if step["properties"].get("skipPosting") == "false":
            del step["properties"]["skipPosting"]
    for path, value in list(reading.items()):
        owner, _, field = path.rpartition(" / ")
        if owner.endswith("constantproperties") and (
            field in ("notes", "mapName", "GAME_UUID") or value == "False"
        ):
            del reading[path]
        elif field == "conditions" and reading[f"{owner} / conditiontype"] in ("AND", "OR"):
            reading[path] = sorted({*value})
        elif field.endswith("territories") and isinstance(value, list):
            reading[path] = sorted(value)
        elif owner.endswith("/ resources / resources / mapvalues") and value == "0":
            del reading[path]
        elif field == "bombingbonus" and value == "-1":
            reading[path] = "0"  # 1.9's default. `docs/extract.md` gives this as a limit.
    return reading


class Reader:
    def __init__(self):
        from houserules.engine.child import java

        self.java = java
        self.named = java.engine("engine.data.Named")
        self.attachment = java.engine("engine.data.IAttachment")
        self.unit = java.engine("engine.data.Unit")
        self.delegate = java.engine("engine.delegate.IDelegate")
        self.classes = {}
        self.found, self.waiting, self.seen = {}, [], set()

    def read(self, data, delegates):
        self.found, self.seen = {}, set()
        parts = [(name, value) for name, value in self.fields(data) if name not in NOT_RULES]
        self.waiting = [("game", [*parts, ("delegates", self.java.array_list(delegates))])]
        while self.waiting:
            label, fields = self.waiting.pop()
            self.found[label] = True
            for name, value in fields:
                self.put(f"{label} / {name}", self.value(value, name))
        return self.found

    def put(self, path, value):
        if isinstance(value, dict):
            for key, item in value.items():
                self.put(f"{path} / {key}", item)
        elif value not in (None, []):
            self.found[path] = value

    def fields(self, thing):
        kind = type(thing)
        if kind not in self.classes:
            self.classes[kind], owner = [], thing.getClass()
            while owner is not None and owner.getName().startswith(("games.", "org.triplea")):
                for field in owner.getDeclaredFields():
                    name = field.getName().removeprefix("m_").lower()
                    is_static_or_transient = field.getModifiers() & 0x88
                    if not is_static_or_transient and name not in NOT_STATE:
                        field.setAccessible(True)
                        self.classes[kind].append((name, field.get))
                owner = owner.getSuperclass()
        return [(name, get(thing)) for name, get in self.classes[kind]]

    def value(self, thing, field):
        named = self.java.named
        if thing is None or isinstance(thing, str):
            return thing
        if isinstance(thing, int | float | named("java.lang.Enum")):
            return str(thing)
        if isinstance(thing, self.unit):
            return json.dumps({n: self.value(v, n) for n, v in self.fields(thing)}, sort_keys=True)
        if isinstance(thing, self.delegate):
            return [thing.getClass().getName(), thing.getName(), thing.getDisplayName()]
        if label := self.label(thing):
            if label not in self.seen:
                self.seen.add(label)
                self.waiting.append((label, self.fields(thing)))
            return label
        if isinstance(thing, named("java.util.Map")):
            entries = ((e.getKey(), e.getValue()) for e in thing.entrySet())
            return {self.key(key): self.value(item, field) for key, item in entries}
        if hasattr(thing, "asMap"):
            return self.value(thing.asMap(), field)
        if thing.getClass().isArray():
            return [self.value(item, field) for item in thing]
        if isinstance(thing, named("java.util.Collection")):
            items = [self.value(item, field) for item in thing]
            return items if field in IN_ORDER else sorted(items, key=json.dumps)
        if not thing.getClass().getName().startswith(("games.", "org.triplea")):
            return str(thing)
        return {name: self.value(item, name) for name, item in self.fields(thing)}

    def key(self, thing):
        value = self.value(thing, "")
        if isinstance(value, dict):  # A pair of powers, either way round.
            return " & ".join(sorted(map(str, value.values())))
        return str(value)

    def label(self, thing):
        if isinstance(thing, self.attachment):
            return f"{thing.getName()} of {self.label(thing.getAttachedTo())}"
        if isinstance(thing, self.named):
            return f"{thing.getClass().getSimpleName()} {thing.getName()}"
        return None


def main(folder, place, *games):
    import jpype

    installation = find_installation(place)
    os.chdir(installation.jar.parent)
    if not Path("game_engine.properties").is_file():
        os.chdir(installation.folder)
    jpype.startJVM(
        str(find_jvms(installation)[0]),
        *jvm_options(Path(folder)),
        classpath=[str(jar) for jar in installation.classpath],
        convertStrings=True,
    )
    from houserules.engine.child.adapters import adapter_for

    adapter, reader = adapter_for(installation.engine), Reader()
    for at, game in enumerate(games):
        try:
            data = adapter.parse(Path(game))
        except jpype.JException as error:
            reading = reader.java.describe(error)
        else:
            reading = reader.read(data, adapter.delegates(data))
        Path(folder, str(at)).write_text(json.dumps(reading), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)

"""Real processes, killed before each thing that they do to the disk, one after the other."""

import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

import houserules
from tests.cli.sandbox import small_map, snapshot, write

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

MAPS = Path("maps")
MAP = MAPS / "classic_no_house_rules"


def install():
    houserules.install("base", to=MAPS)


def uninstall():
    houserules.uninstall(MAP.name, to=MAPS)


@pytest.fixture(autouse=True)
def base(home, monkeypatch):
    monkeypatch.setattr("houserules.engine.installation.usual_places", list)
    small_map("base")
    install()


def killed_at(number, action):
    """False if the action was done in fewer steps."""
    if not (child := os.fork()):
        steps = itertools.count()

        def die(event, arguments):
            writes = event == "open" and "w" in str(arguments[1])
            changes = writes or event in ("os.rename", "os.remove", "os.rmdir")
            if changes and next(steps) == number:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(die)
        try:
            action()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def each_kill(action):
    shutil.copytree(MAPS, "start")
    for number in itertools.count():
        shutil.rmtree(MAPS)
        shutil.copytree("start", MAPS)
        if not killed_at(number, action):
            assert number > 5
            return
        yield


def listed_by_triplea():
    """The folders in which 2.5 finds a game file, or the current release a `map.yml`."""
    return {
        MAPS / top
        for top, *rest in (Path(name).parts for name in snapshot(MAPS))
        if (rest[-1].endswith(".xml") and len(rest) <= 8) or "map.yml" in rest[:2]
    }


def test_a_killed_install_leaves_the_old_map_the_new_one_or_none():
    old = snapshot(MAP)
    write("base/baseTiles/0_0.png", b"a newer tile")
    new = snapshot(houserules.build("base")[0].path)
    seen = set()
    for _ in each_kill(install):
        assert listed_by_triplea() <= {MAP}
        seen.add([old, new, {}].index(snapshot(MAP)))
        # Any later command there puts back a map that was caught between two renames.
        with pytest.raises(houserules.HouseRulesError):
            houserules.uninstall("bridge", to=MAPS)
        assert snapshot(MAP) in (old, new)
        assert list(MAPS.iterdir()) == [MAP]
    assert seen == {0, 1, 2}


def test_a_killed_uninstall_leaves_the_whole_map_or_none():
    whole = snapshot(MAP)
    for _ in each_kill(uninstall):
        assert listed_by_triplea() <= {MAP}
        assert snapshot(MAP) in (whole, {})
    assert list(MAPS.iterdir()) == []


def test_a_killed_uninstall_never_moves_the_users_files_and_can_be_run_again():
    write(MAP / "games/scores.txt", "1:0")
    whole = snapshot(MAP)
    for _ in each_kill(uninstall):
        if listed_by_triplea():
            assert snapshot(MAP) | {"map.yml": whole["map.yml"]} == whole
        if (MAP / "houserules.json").exists():
            uninstall()
        assert snapshot(MAP) == {"games/scores.txt": b"1:0"}


def test_what_a_killed_release_0_1_0_left_is_cleared():
    whole, left = snapshot(MAP), MAPS / f".{MAP.name}.partial-0123abcd"
    write(left / "new/map.yml", "half")
    MAP.rename(left / "old")
    houserules.install("base+sf", to=MAPS)
    assert snapshot(MAP) == whole
    assert not left.exists()

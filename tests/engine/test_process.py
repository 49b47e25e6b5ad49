import os
import socket

import pytest

from houserules.engine import EngineError, TripleA, refusals
from houserules.game.bases import find_base


@pytest.fixture(scope="module")
def classic():
    return find_base("embedded#classic").game.document.to_bytes()


def test_one_engine_judges_many_files(installation, classic, tmp_path):
    games = {
        "whole": classic,
        "misspelt": classic.replace(b'name="movement"', b'name="movemnt"', 1),
        "no attachment": classic.replace(b"<unitList>", b'<unitList><unit name="ghost"/>'),
        "cut short": classic[:5000],
    }
    for name, xml in games.items():
        (tmp_path / name).write_bytes(xml)
    whole, misspelt, bare, cut = refusals(installation, [tmp_path / n for n in games]).values()
    assert whole is None
    assert "ovemnt" in misspelt
    assert "ghost" in bare
    assert cut


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_an_engine_that_hangs_is_stopped(installation, tmp_path):
    os.mkfifo(tmp_path / "endless.xml")
    with TripleA(installation, time_limit=2) as triplea:
        for _ in range(2):
            with pytest.raises(EngineError, match="no answer within 2 seconds, and was stopped"):
                triplea.refusal(tmp_path / "endless.xml")
        assert not triplea.running


def test_a_java_that_does_not_start_is_reported(installation, tmp_path, monkeypatch):
    (tmp_path / "lib/server").mkdir(parents=True)
    (tmp_path / "lib/server/libjvm.so").touch()
    monkeypatch.setenv("HOUSERULES_JAVA", str(tmp_path))
    with TripleA(installation) as triplea, pytest.raises(EngineError, match=r"(?s)stopped.*libjvm"):
        triplea.refusal(tmp_path)


def test_a_game_file_cannot_make_the_engine_use_the_network(engine, classic, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/game.dtd"
        body = classic[classic.index(b"<game") :]
        (tmp_path / "game.xml").write_bytes(f'<!DOCTYPE game SYSTEM "{address}">'.encode() + body)
        engine.refusal(tmp_path / "game.xml")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()

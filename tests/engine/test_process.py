import os
import socket

import pytest
from lxml import etree

from houserules.api.verify import verify_in
from houserules.engine import EngineError, TripleA, refusals
from houserules.engine.jvm import find_jvms
from houserules.game import Engine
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


def install_foreign_java(home, installation):
    """This machine's Java library, marked in its ELF header as made for a SPARC."""
    with find_jvms(installation)[0].open("rb") as library:
        header = library.read(4096)
    (home / "lib/server").mkdir(parents=True)
    (home / "lib/server/libjvm.so").write_bytes(header[:18] + b"\x2b\0" + header[20:])
    return home


def test_a_java_of_another_architecture_is_passed_over(installation, classic, tmp_path):
    (tmp_path / "game.xml").write_bytes(classic)
    (tmp_path / "bin").mkdir()
    for file in installation.jar.parent.iterdir():
        (tmp_path / "bin" / file.name).symlink_to(file)
    install_foreign_java(tmp_path / "jre", installation)
    bundled = installation._replace(jar=tmp_path / "bin" / installation.jar.name)
    with TripleA(bundled) as triplea:
        assert triplea.refusal(tmp_path / "game.xml") is None


def test_a_java_that_does_not_load_is_reported(installation, tmp_path, monkeypatch):
    monkeypatch.setenv("HOUSERULES_JAVA", str(install_foreign_java(tmp_path, installation)))
    with (
        TripleA(installation) as triplea,
        pytest.raises(EngineError, match=r"architecture.*libjvm"),
    ):
        triplea.refusal(tmp_path)


def test_an_engine_that_its_adapter_does_not_fit_is_not_the_games_fault(installation, tmp_path):
    wrong = Engine.NEWEST if installation.engine is Engine.V2_5 else Engine.V2_5
    with (
        TripleA(installation._replace(engine=wrong)) as triplea,
        pytest.raises(EngineError, match=r"cannot drive TripleA .*\nThe game is not at fault"),
    ):
        verify_in(triplea, "embedded#classic", rounds=0)


def test_a_method_that_has_moved_is_not_the_games_fault(engine, classic, tmp_path):
    (tmp_path / "game.xml").write_bytes(classic)
    engine.driver.new_game(tmp_path / "game.xml", tmp_path)
    with pytest.raises(EngineError, match=r"cannot drive .*getWeather"):
        engine.driver.match.data.getWeather()
    with pytest.raises(EngineError, match=r"cannot drive .*getMap"):
        engine.driver.match.data.getMap("of the world")


def test_a_warning_in_the_engines_log_does_not_stop_the_game(engine, classic, tmp_path):
    game = etree.fromstring(classic)
    step = game.find(".//step[@name='russianNonCombatMove']")
    etree.SubElement(step, "stepProperty", name="combinedTurns", value="Martians")
    (tmp_path / "game.xml").write_bytes(etree.tostring(game))
    result = verify_in(engine, str(tmp_path / "game.xml"), rounds=1)
    assert (result.refusal, result.computer.failure, result.computer.rounds) == (None, None, 1)


def test_a_game_file_cannot_make_the_engine_use_the_network(engine, classic, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/game.dtd"
        body = classic[classic.index(b"<game") :]
        (tmp_path / "game.xml").write_bytes(f'<!DOCTYPE game SYSTEM "{address}">'.encode() + body)
        engine.refusal(tmp_path / "game.xml")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()

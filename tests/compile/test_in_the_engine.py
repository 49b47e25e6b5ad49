from pathlib import Path

import pytest

from houserules.compile import Fidelity

GENERAL = Path(__file__).with_name("general_rules.py")


def test_the_general_effects_do_what_they_say(prove):
    assert set(prove(f"classic+{GENERAL}", rounds=1).values()) == {"proved"}


@pytest.mark.slow
def test_the_general_effects_do_so_on_global(prove, maps):
    assert set(prove(f"global+{GENERAL}", maps=maps, rounds=1).values()) == {"proved"}


@pytest.mark.parametrize("fidelity", [Fidelity.DEFAULT, Fidelity.EXACT])
def test_bomber_paratroopers(prove, fidelity):
    verdicts = prove("classic+paratroopers", fidelity=fidelity)
    assert [id for id, verdict in verdicts.items() if verdict != "proved"] == ["PARA-5", "PARA-6"]


def test_air_transports_on_their_own(prove, maps):
    verdicts = prove("global+air-transports", maps=maps)
    assert [id for id, verdict in verdicts.items() if verdict != "proved"] == ["AT-2"]


@pytest.mark.slow
def test_a_small_plane_is_not_given_the_seats_of_a_large_one(prove, maps):
    prove("classic+airborne+marines+paratroopers", maps=maps, fidelity=Fidelity.EXACT, only="AB-2")


@pytest.mark.slow
@pytest.mark.parametrize("fidelity", [Fidelity.DEFAULT, Fidelity.EXACT])
@pytest.mark.parametrize("base", ["classic", "global"])
def test_every_rule_about_cargo_at_once(prove, maps, base, fidelity):
    cargo = ["sf", "air-transports", "paratroopers"]
    verdicts = prove(f"{base}+sf+airborne+paratroopers", maps=maps, fidelity=fidelity, only=cargo)
    assert verdicts["AT-2"] == verdicts["PARA-7"] == verdicts["SF-3"] == "proved"

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import accumulate
from typing import Annotated, Any

import typer

from houserules.cli.options import Format, FormatFlag, RecipeArgument
from houserules.cli.printing import print_heading, print_json, print_wrapped, tell
from houserules.cli.tables import percent, print_table
from houserules.model.options import Options
from houserules.odds.results import Odds, SideOdds

EXAMPLES = (
    'odds classic --attack "3 infantry, 2 armour" --defend "4 infantry"',
    'odds global global+assault --landed "4 infantry, 2 artillery" --territory "Normandy Bordeaux"',
    'odds classic+sf --dropped "2 special forces" --defend "2 infantry, 1 aaGun" --format json',
)

_MOST_BARS = 15
_LONGEST_BAR = 24


def _units(flag: str, help: str) -> Any:
    return typer.Option(flag, metavar="UNITS", help=help, show_default=False)


def _technologies(flag: str, who: str) -> Any:
    return typer.Option(flag, metavar="NAME", help=f"A technology of the {who}'s. May be repeated.")


def command(
    recipe: RecipeArgument,
    options: Options,
    other: Annotated[
        str | None, typer.Argument(metavar="OTHER", help="A second recipe, to compare with.")
    ] = None,
    attack: Annotated[
        list[str] | None, _units("--attack", 'The attackers, as in "3 infantry, 1 artillery".')
    ] = None,
    defend: Annotated[
        list[str] | None, _units("--defend", "The defenders (default: those in the territory).")
    ] = None,
    landed: Annotated[list[str] | None, _units("--landed", "More attackers, from ships.")] = None,
    dropped: Annotated[
        list[str] | None, _units("--dropped", "More attackers, from planes.")
    ] = None,
    bombard: Annotated[list[str] | None, _units("--bombard", "Ships that shell the coast.")] = None,
    territory: Annotated[
        str | None,
        typer.Option("--territory", metavar="NAME", help="Where: for its terrain and defenders."),
    ] = None,
    attacker: Annotated[
        str | None,
        typer.Option("--attacker", metavar="POWER", help="Default: the first with such units."),
    ] = None,
    defender: Annotated[
        str | None,
        typer.Option("--defender", metavar="POWER", help="Default: the holder, or an enemy."),
    ] = None,
    attacker_tech: Annotated[list[str] | None, _technologies("--attacker-tech", "attacker")] = None,
    defender_tech: Annotated[list[str] | None, _technologies("--defender-tech", "defender")] = None,
    low_luck: Annotated[
        bool | None,
        typer.Option(
            "--low-luck/--dice", help="Default: as the game's own option.", show_default=False
        ),
    ] = None,
    attacker_losses: Annotated[
        str, _units("--attacker-losses", 'Who goes first, as in "2 infantry, bomber".')
    ] = "",
    defender_losses: Annotated[str, _units("--defender-losses", "The same for the defender.")] = "",
    keep_land_unit: Annotated[
        bool, typer.Option("--keep-land-unit", help="Lose the aircraft before the last land unit.")
    ] = False,
    retreat_after: Annotated[
        int | None, typer.Option("--retreat-after", metavar="N", help="Retreat after N rounds.")
    ] = None,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Work out the exact odds of a battle, under one recipe or two."""
    from houserules.api.odds import odds

    results = odds(
        *([recipe] if other is None else [recipe, other]),
        options=options,
        attack=",".join(attack or ()),
        defend=",".join(defend) if defend else None,
        landed=",".join(landed or ()),
        dropped=",".join(dropped or ()),
        bombard=",".join(bombard or ()),
        attacker=attacker,
        defender=defender,
        attacker_technologies=attacker_tech or (),
        defender_technologies=defender_tech or (),
        territory=territory,
        low_luck=low_luck,
        attacker_losses=attacker_losses,
        defender_losses=defender_losses,
        keep_land_unit=keep_land_unit,
        retreat_after=retreat_after,
    )
    tell(*dict.fromkeys(message for result in results for message in result.messages))
    if format is Format.JSON:
        print_json(asdict(results[0]) if other is None else [asdict(each) for each in results])
        return
    for result in results:
        _print_armies(result)
    print_table(list(_summary(results)), header=other is not None)
    for result in results:
        print_heading("\nUnits left" + (f" under {result.recipe}" if other else ""))
        _print_distributions(result)


def _print_armies(result: Odds) -> None:
    place = (
        f"in {result.territory}" if result.territory else "at sea" if result.at_sea else "on land"
    )
    print_heading(f"{result.game_name}, {place}{', with Low Luck' * result.low_luck}")
    for label, side in (("Attack", result.attacker), ("Defend", result.defender)):
        known = f" ({', '.join(side.technologies)})" if side.technologies else ""
        units = ", ".join(f"{number} {name}" for name, number in side.units.items())
        print_wrapped(f"{side.power}{known}: {units or 'nothing'}", f"  {label}  ", 10)
        if len(side.order_of_losses) > 1:
            order = ", ".join(f"{number} {name}" for name, number in side.order_of_losses)
            print_wrapped(f"lost in the order {order}", indent=10)
    for note in result.notes:
        print_wrapped(note, "  Note    ", 10)
    typer.echo()


def _summary(results: Sequence[Odds]) -> Iterator[list[str]]:
    if len(results) > 1:
        yield ["", *(result.recipe for result in results), "Change"]
    for label, chances, always in (
        ("Attacker wins", [r.attacker_wins for r in results], True),
        ("  and takes the territory", [r.takes_territory for r in results], not results[0].at_sea),
        ("Draw", [r.draw for r in results], True),
        ("  by stalemate", [r.stalemate for r in results], False),
        ("Defender wins", [r.defender_wins for r in results], True),
        ("  by the attacker's retreat", [r.retreats for r in results], False),
    ):
        if always or any(chances):
            yield [label, *map(percent, chances), *_change(chances, 100, 1)]
    for label, numbers, digits in (
        ("Attacker's units left", [_mean(r.attacker) for r in results], 2),
        ("Defender's units left", [_mean(r.defender) for r in results], 2),
        ("Attacker's loss in IPCs", [r.attacker.ipc_lost for r in results], 1),
        ("Defender's loss in IPCs", [r.defender.ipc_lost for r in results], 1),
    ):
        yield [label, *(f"{n:z.{digits}f}" for n in numbers), *_change(numbers, 1, digits)]
    swings = [result.ipc_swing for result in results]
    yield ["IPC swing", *(f"{swing:+z.1f}" for swing in swings), *_change(swings, 1, 1)]


def _change(numbers: Sequence[float], scale: int, digits: int) -> list[str]:
    return [f"{(later - numbers[0]) * scale:+z.{digits}f}" for later in numbers[1:]]


def _mean(side: SideOdds) -> float:
    return sum(number * chance for number, chance in enumerate(side.units_left))


def _print_distributions(result: Odds) -> None:
    for side in (result.attacker, result.defender):
        expected = ", ".join(f"{n:.2f} {name}" for name, n in side.survivors.items() if n >= 0.005)
        print_wrapped(f"{side.power}, on average: {expected or 'none'}", indent=2)
        bars = list(_bars(side.units_left))
        scale = _LONGEST_BAR / max(chance for _, chance in bars)
        for label, chance in bars:
            typer.echo(f"  {label:>9} {percent(chance):>7} {'#' * round(chance * scale)}".rstrip())


def _bars(chances: Sequence[float]) -> Iterator[tuple[str, float]]:
    """None left, then ranges of equal width. The last takes in the unlikely tail."""
    yield "0", chances[0]
    likely = [n for n, so_far in enumerate(accumulate(chances)) if so_far - chances[n] < 0.9995]
    width = -(-likely[-1] // _MOST_BARS) or 1
    for low in range(1, likely[-1] + 1, width):
        high = low + width - 1 if low + width <= likely[-1] else len(chances) - 1
        yield f"{low}-{high}" if high > low else str(low), sum(chances[low : high + 1])

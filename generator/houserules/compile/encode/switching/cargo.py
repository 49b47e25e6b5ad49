"""Ships and planes that have their room only while a switch is on."""

from houserules import rules
from houserules.compile.draft.account import Account
from houserules.compile.draft.trial import Setting
from houserules.compile.encode.switching.switchboard import Switchboard

_Cargo = rules.Carry | rules.Capacity


def encode(board: Switchboard) -> None:
    """Sizes are settled for the whole game. What is switched is the carrier's room."""
    draft = board.draft
    switched: list[tuple[Account, _Cargo]] = [
        *board.varying(rules.Carry),
        *board.varying(rules.Capacity),
    ]
    done: set[str] = set()
    for account, effect in switched:
        with draft.attempt(account, effect.origin):
            if isinstance(effect, rules.Capacity) and effect.long_range is not None:
                raise effect.error("cannot have long_range= as well as a condition or powers=")
            for carrier in _carriers(effect, board):
                uses: list[_Cargo] = [*draft.effects(rules.Carry), *draft.effects(rules.Capacity)]
                alike = [e for _, e in switched if e._while == effect._while]
                if _count(uses, carrier, board) > _count(alike, carrier, board):
                    raise effect.error(
                        f"cannot switch what a {draft.spoken(carrier)} carries, since another rule "
                        "gives it room on other terms",
                        "TripleA has one capacity for each unit. Give both the same condition.",
                    )
                if account.status.enforced:
                    board.report(board.switch(account, effect), "switched-option")
                if carrier not in done and account.status.enforced:
                    done.add(carrier)
                    _withhold(effect, carrier, board)


def _withhold(effect: _Cargo, carrier: str, board: Switchboard) -> None:
    draft, cargo = board.draft, board.tools.cargo
    now, old = draft.unit(carrier), draft.base.unit(carrier)
    room = old.number("transportCapacity") if old else 0
    off: dict[str, int | None] = {"transportCapacity": room * cargo.stowage.scale}
    if now.flag("isAir") and cargo.cargo_of(carrier):
        off = {"isAirTransport": None}
    elif room <= 0:
        # The current release refuses the second without the first.
        off = {"transportCapacity": None, "isCombatTransport": None}
    on = {option: tuple(now.values(option)) for option in off}
    draft.edit.overwrite(now.key, **off)
    for option, after in on.items():
        if (before := tuple(draft.unit(carrier).values(option))) != after:
            setting = Setting(draft.account, effect, now.key, option, before, after)
            draft.switches.settings.append(setting)


def _carriers(effect: _Cargo, board: Switchboard) -> list[str]:
    wanted = effect.by if isinstance(effect, rules.Carry) else effect.carriers
    return board.draft.names.units_if_any(wanted)


def _count(effects: list[_Cargo], carrier: str, board: Switchboard) -> int:
    return sum(carrier in _carriers(effect, board) for effect in effects)

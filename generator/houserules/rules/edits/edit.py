"""What all edits of the base game have in common."""

from houserules.rules.clause import Effect


class Edit(Effect):
    """A change to the game as it starts."""

    def require_name(self, name: str) -> None:
        """The engine keeps names in colon-separated lists, and in lines such as `Name (1,2)`."""
        if not name or name != name.strip() or not name.isprintable() or ":" in name:
            raise self.error(
                f"cannot use the name {name!r}", "Leave out colons, and spaces at either end."
            )

    def require_some(self, *fields: str) -> None:
        if all(getattr(self, name) is None for name in fields):
            raise self.error("changes nothing", f"Give one of {'=, '.join(fields)}=.")

    def require_one(self, *fields: str) -> None:
        if sum(getattr(self, name) is not None for name in fields) != 1:
            raise self.error(f"needs exactly one of {'=, '.join(fields[:-1])}= and {fields[-1]}=")

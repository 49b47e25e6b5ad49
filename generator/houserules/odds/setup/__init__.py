"""From a game, and armies as a user names them, to a `Battle`."""

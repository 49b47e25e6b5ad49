"""Effects that hold all game, or inside a battle or a move, where no trigger can act."""

"""The parts that combine freely: moments, conditions, changes and control."""

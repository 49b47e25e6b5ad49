"""What a build and its proofs must agree on about computer players."""

from houserules.wording import spoken


def computer_box(power: str) -> str:
    """The box in Map Options by which an older TripleA is told that its AI plays a power."""
    return f"The computer plays {spoken(power)}"

from tests.cli.sandbox import home, run

__all__ = ["home", "run"]

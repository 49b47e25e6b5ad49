from tests.cli.sandbox import home, run
from tests.compile.conftest import apply, classic

__all__ = ["apply", "classic", "home", "run"]

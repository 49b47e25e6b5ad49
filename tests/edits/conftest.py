from tests.cli.sandbox import home, run
from tests.compile.conftest import apply, classic, global_1940

__all__ = ["apply", "classic", "global_1940", "home", "run"]

from tests.cli.sandbox import home, run
from tests.compile.conftest import global_1940

__all__ = ["global_1940", "home", "run"]

"""One adapter per version of TripleA hides what differs between them."""

from houserules.engine.child.adapters.base import Adapter
from houserules.engine.child.adapters.newest import Newest
from houserules.engine.child.adapters.v1_9 import V1_9
from houserules.engine.child.adapters.v2_5 import V2_5
from houserules.game import Engine

_ADAPTERS: dict[Engine, type[V1_9 | V2_5 | Newest]] = {
    Engine.V1_9: V1_9,
    Engine.V2_5: V2_5,
    Engine.NEWEST: Newest,
}


def adapter_for(engine: Engine) -> Adapter:
    return _ADAPTERS[engine]()

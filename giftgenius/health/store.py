from agents.guard.health import Unrecorded


class DatabaseHealth(Unrecorded):
    pass

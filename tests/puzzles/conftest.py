from tests.lessons.conftest import clock, home

__all__ = ["clock", "home"]

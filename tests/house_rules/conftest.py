"""`home` also closes a test's widgets, which must not outlive its cards."""

from tests.lessons.conftest import home

__all__ = ["home"]

from tests.lessons.conftest import home

__all__ = ["home"]

from tests.course.conftest import home

__all__ = ["home"]

"""How deeply JSON is nested, which the browser's Python must know before it reads any."""

import json

import pytest

from kf_widgets.site.kernel.nesting import levels_in


@pytest.mark.parametrize("inner", ["", "[[{", "]]}", '"[[', "\\", '\\"[[', "żółć ["])
def test_what_is_inside_a_string_does_not_count(inner):
    text = json.dumps([inner, {inner: [[inner]]}, [inner]], ensure_ascii=False)
    assert levels_in(text) == 4


def test_brackets_that_never_close_count():
    assert (levels_in("[" * 900), levels_in("no brackets")) == (900, 0)

"""The mechanism under every file of the user's, on a store that is no folder."""

import json
from contextlib import contextmanager

import pytest

from kf_widgets.storage.documents import Document
from kf_widgets.storage.formats import Format

NAME = "notes.json"
NUMBERS = Format(
    version=3,
    most_bytes=200_000,
    read=lambda fields: tuple(map(int, fields["numbers"])),
    write=lambda numbers: {"numbers": numbers},
    words="progress",
    migrations={1: lambda old: {"text": str(old["number"])}, 2: lambda old: {"numbers": old["text"].split()}},
)


class MemoryStore:
    """It also checks that nothing is changed without the lock."""

    def __init__(self):
        self.files, self.locked, self.full = {}, False, False
        self.before_locking = lambda: None

    def read(self, name, most):
        return self.files[name][:most] if name in self.files else None

    def write(self, name, data):
        assert self.locked
        if self.full:
            raise OSError(28, "No space left")
        self.files[name] = data

    def remove(self, name):
        assert self.locked
        del self.files[name]

    def rename(self, name, new_name):
        assert self.locked
        self.files[new_name] = self.files.pop(name)

    @contextmanager
    def lock(self, name):
        self.before_locking()
        self.locked = True
        try:
            yield
        finally:
            self.locked = False

    def where(self, name):
        return name


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def document(store):
    return Document(store, NAME, NUMBERS, ())


def kinds(document):
    return [trouble.kind for trouble in document.take_troubles()]


@pytest.mark.parametrize("old", [{"version": 1, "number": 7}, {"version": 2, "text": "7"}])
def test_an_earlier_version_is_migrated_and_rewritten_only_by_a_change(store, document, old):
    store.files[NAME] = data = json.dumps(old).encode()
    assert (document.read(), store.files[NAME]) == ((7,), data)
    document.change(lambda numbers: (*numbers, 8))
    assert json.loads(store.files[NAME]) == {"version": 3, "numbers": [7, 8]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_is_read(store, document, encoding):
    store.files[NAME] = '{"version": 3, "numbers": [1]}'.encode(encoding)
    assert (document.read(), kinds(document)) == ((1,), [])


DAMAGED = {
    "empty": b"",
    "no text": b'{"version": 3, "\xff": 1}',
    "too deep": b"[" * 100_000,
    "too big": b'{"version": 3, "numbers": []}' + b" " * NUMBERS.most_bytes,
    "no object": b"[]",
    "no version": b'{"numbers": []}',
    "an unknown version": b'{"version": 0, "numbers": []}',
    "a version in quotes": b'{"version": "3", "numbers": []}',
    "a wrong field": b'{"version": 3, "numbers": 1}',
    "an endless number": b'{"version": 3, "numbers": [Infinity]}',
    "a wrong field of an earlier version": b'{"version": 2, "text": 1}',
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_set_aside_and_told_once(store, document, damage):
    store.files[NAME] = DAMAGED[damage]
    assert (document.read(), kinds(document)) == ((), ["damaged"])
    assert store.files == {"notes.damaged.json": DAMAGED[damage]}
    assert (document.read(), kinds(document)) == ((), [])


def test_a_file_that_another_notebook_has_just_mended_is_not_set_aside(store, document):
    store.files[NAME] = b"{"
    store.before_locking = lambda: store.files.update({NAME: b'{"version": 3, "numbers": [1]}'})
    assert (document.read(), kinds(document), list(store.files)) == ((1,), [], [NAME])


@pytest.mark.parametrize("value", [(1,), None])
def test_a_newer_file_is_neither_overwritten_nor_removed(store, document, value):
    store.files[NAME] = data = b'{"version": 4}'
    assert not document.replace(value)
    assert (document.read(), kinds(document), store.files) == (value, ["newer"], {NAME: data})


def test_an_unsaved_change_is_made_later_to_the_file_as_it_then_is(store, document):
    store.full = True
    assert not document.change(lambda numbers: (*numbers, 1))
    assert (document.read(), kinds(document)) == ((1,), ["cannot_save"])
    store.full = False
    Document(store, NAME, NUMBERS, ()).replace((2,))
    assert document.change(lambda numbers: (*numbers, 3))
    assert json.loads(store.files[NAME])["numbers"] == [2, 1, 3]


def test_what_would_be_too_big_to_read_is_not_written(store, document):
    assert not document.replace((0,) * NUMBERS.most_bytes)
    assert (kinds(document), store.files) == (["cannot_save"], {})

import json
from datetime import date
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kf_widgets.lessons import bookmark
from kf_widgets.lessons.progress import FORMAT, CourseProgress, FirstTry, ProgressRecord, progress
from kf_widgets.lessons.schedule import RuleHistory, Stamp, today
from kf_widgets.storage.folder import FolderStore
from kf_widgets.storage.formats import DamagedFile

RULE, LESSON = "keyword.taunt", "taunt/around-the-guard"

# Few values, so that records often disagree about the same thing.
IDS = st.sampled_from(["a", "b", "later/żółw"])
DAYS = st.dates(date(2026, 1, 1), date(2026, 1, 3))
STAMPS = st.builds(Stamp, st.integers(0, 4), DAYS)
HISTORIES = st.builds(RuleHistory, STAMPS, IDS, st.frozensets(STAMPS, max_size=3)).map(lambda one: one.merged(one))
RECORDS = st.builds(
    ProgressRecord,
    st.frozensets(IDS),
    st.dictionaries(IDS, HISTORIES),
    st.dictionaries(IDS, st.builds(FirstTry, st.sampled_from([1.5, 2.5]), st.booleans(), st.integers(1, 2))),
    st.frozensets(IDS),
    st.frozensets(DAYS.map(date.isoformat)),
)


@pytest.fixture
def devices(tmp_path):
    return [CourseProgress(FolderStore(tmp_path / name)) for name in ("phone", "laptop")]


def wait(*kept):
    """The days until the rule is due, once these learners' records are merged."""
    record = reduce(ProgressRecord.merged, (each.read() for each in kept or [progress()]))
    return record.rules[RULE].days_to_wait(today())


@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(RECORDS, RECORDS, RECORDS)
def test_records_merge_the_same_in_any_order_and_lose_nothing(a, b, c):
    both = a.merged(b)
    assert FORMAT.encode(both) == FORMAT.encode(b.merged(a))
    assert both.merged(c) == a.merged(b.merged(c))
    assert a.merged(a) == a == a.merged(ProgressRecord())
    assert both.merged(a) == both == FORMAT.decode(FORMAT.encode(both))
    assert all(set(merged) == {*one, *other} for merged, one, other in zip(both, a, b, strict=True))


def test_the_pauses_grow_until_the_rule_is_learned(clock):
    progress().miss(RULE, LESSON)
    pauses = []
    while (pause := wait()) is not None:
        pauses.append(pause)
        clock.pass_days(pause)
        assert progress().read().to_review == {RULE: LESSON}
        progress().recall(RULE)
    assert pauses == [0, 1, 3, 7, 21]
    assert progress().read().to_review == {}


def test_a_right_answer_before_its_time_changes_nothing_and_a_miss_starts_over(clock):
    progress().miss(RULE, LESSON)
    progress().recall(RULE)
    clock.pass_days(1)
    progress().recall(RULE)
    before = progress().read()
    clock.pass_days(2)
    progress().recall(RULE)
    assert (progress().read(), wait()) == (before, 1)
    progress().miss(RULE, LESSON)
    assert wait() == 0
    progress().recall(RULE)
    assert wait() == 1


def test_a_later_miss_is_not_undone_by_an_older_success_nor_the_reverse(clock, devices):
    phone, laptop = devices
    phone.miss(RULE, LESSON)
    phone.recall(RULE)
    clock.pass_days(0.01)
    laptop.miss(RULE, LESSON)
    assert wait(phone, laptop) == 0
    clock.pass_days(1)
    phone.recall(RULE)
    assert wait(phone, laptop) == 1


def test_right_answers_on_two_devices_on_one_day_count_once(clock, devices):
    for device in devices:
        device.miss(RULE, LESSON)
    for device in devices:
        clock.pass_days(0.01)
        device.recall(RULE)
    assert wait(*devices) == 1


@pytest.mark.parametrize("error", [-9000, 9000])
def test_a_clock_that_was_wrong_neither_hides_a_rule_nor_stops_its_pauses(clock, error):
    clock.pass_days(error)
    progress().miss(RULE, LESSON)
    progress().recall(RULE)
    clock.pass_days(-error)
    assert wait() == 0
    progress().recall(RULE)
    assert wait() == 3
    progress().miss(RULE, LESSON)
    assert wait() == 0


def test_only_a_puzzles_first_try_is_kept_even_if_the_clock_goes_back(clock):
    progress().try_puzzle("p", False, 900)
    first = FirstTry(clock.now, False, 900)
    assert progress().read().solved_puzzles == set()
    clock.pass_days(-5)
    progress().try_puzzle("p", True, 1000)
    progress().solve_puzzle_of(date(2026, 3, 1))
    assert progress().read()[2:] == ({"p": first}, {"p"}, {"2026-03-01"})


def test_a_first_version_file_is_due_at_once_and_stays_as_it_is_until_something_changes(home):
    old = json.dumps({"version": 1, "finished": ["a"], "to_review": {RULE: LESSON}}).encode()
    (home / "progress.json").write_bytes(old)
    assert wait() == 0
    assert (home / "progress.json").read_bytes() == old
    progress().recall(RULE)
    assert progress().read().merged(FORMAT.decode(old)) == progress().read()
    assert (progress().read().finished, wait()) == ({"a"}, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"finished": "abc"},
        {"rules": {RULE: {"missed": {"order": 1, "day": "soon"}, "lesson": LESSON, "right": []}}},
        {"rules": {RULE: {"missed": {"order": "1", "day": "2026-01-01"}, "lesson": LESSON, "right": []}}},
        {"puzzles": {"p": {"time": float("nan"), "solved": True, "difficulty": 1}}},
        {"puzzles": {"p": {"time": 1, "solved": "no", "difficulty": 1}}},
        {"puzzle_days": ["2026-02-30"]},
    ],
)
def test_a_value_that_could_not_be_merged_or_scheduled_is_damage(fields):
    with pytest.raises(DamagedFile):
        FORMAT.decode(json.dumps(json.loads(FORMAT.encode(ProgressRecord())) | fields).encode())


def test_a_whole_number_reads_the_same_with_and_without_a_point():
    record = ProgressRecord(rules={RULE: RuleHistory(Stamp(7, date(2026, 1, 1)), LESSON)})
    assert FORMAT.decode(FORMAT.encode(record).replace(b": 7", b": 7.0")) == record
    mark = bookmark.Bookmark(time=7.0)
    assert bookmark.FORMAT.decode(bookmark.FORMAT.encode(mark).replace(b"7.0", b"7")) == mark

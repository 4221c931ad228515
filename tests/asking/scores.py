"""How often kf.ask is right, and how quick. Run `python -m tests.asking.scores [--misses] [FILE ...]`."""

import json
import statistics
import sys
import time
from pathlib import Path
from typing import NamedTuple

import kf_widgets as kf

HERE = Path(__file__).parent
TUNING, HELD_OUT = HERE / "tuning.jsonl", HERE / "held_out.jsonl"
LATER_TUNING, LATER_HELD_OUT = HERE / "later_tuning.jsonl", HERE / "later_held_out.jsonl"
OUR_SETS = (TUNING, HELD_OUT, LATER_TUNING, LATER_HELD_OUT)


class Result(NamedTuple):
    question: str
    right: set
    given: list
    seconds: float

    def is_right(self, among=1):
        return not self.right.isdisjoint(self.given[:among]) if self.right else not self.given


def cases_in(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def result_of(case):
    """Nothing is passed over: a card that comes before the rule that was asked for is a miss."""
    kf.set_language(case["language"])
    start = time.process_time()
    answers = kf.ask(case["question"])
    repr(answers)
    seconds = time.process_time() - start
    right = {(kind, name) for kind in ("rule", "ruling", "card") for name in case[f"{kind}s"]}
    return Result(case["question"], right, [(answer.kind, answer.id) for answer in answers], seconds)


def shares(results):
    """Right first, right among the first three, and declined where there is no answer."""
    answerable, others = [x for x in results if x.right], [x for x in results if not x.right]
    return (
        statistics.fmean(each.is_right() for each in answerable),
        statistics.fmean(each.is_right(among=3) for each in answerable),
        statistics.fmean(each.is_right() for each in others),
    )


def main(arguments):
    for language in ("en", "pl"):
        first = result_of(
            {"question": "Troll vs Urchin", "language": language, "rules": [], "rulings": [], "cards": []}
        )
        print(f"The first question in {language}: {first.seconds:.2f} s")
    for path in [Path(each) for each in arguments if each != "--misses"] or OUR_SETS:
        results = [*map(result_of, cases_in(path))]
        for miss in (each for each in results if "--misses" in arguments and not each.is_right()):
            print(f"{miss.question}\n    wanted {sorted(miss.right)}, got {miss.given[:3]}")
        refused = sum(bool(each.right) and not each.given for each in results)
        times = [1000 * each.seconds for each in results]
        print(
            "{}: first {:.0%}, among three {:.0%}, declined {:.0%}".format(path.name, *shares(results)),
            f"of {sum(not each.right for each in results)}; {refused} wrongly declined;",
            f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms",
        )


if __name__ == "__main__":
    main(sys.argv[1:])

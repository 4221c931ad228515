import subprocess
import sys

import pytest

from tests.support import ROOT, SHARED


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared, with the recorded games, is absent")
def test_the_recorded_core_games_play_out_the_same_on_this_engine():
    command = [sys.executable, "-X", "utf8", SHARED / "reference" / "replay.py", "core", "core-games"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.endswith(" 0 failed, 0 skipped\n"), result.stdout

import json

import nbformat
import pytest

from tests.browser.jupyter import write_notebook
from tools.refresh_notebooks import main, refresh

BOARD = """\
import anywidget
class Board(anywidget.AnyWidget):
    _esm = "export default {}"
    def __repr__(self):
        return "Żółty ma 3 Æmber"
Board()"""
PROGRESS = "import os; home = os.environ['KF_WIDGETS_HOME']; print(os.listdir(home)); os.mkdir(home + '/progress')"


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    path = tmp_path_factory.mktemp("refresh") / "żółta lekcja.ipynb"
    error = nbformat.v4.new_code_cell("1 / 0", metadata={"tags": ["raises-exception"], "scrolled": True})
    write_notebook(path, [BOARD, PROGRESS, "print(1, flush=True); print(2)", error])
    notebook = json.loads(path.read_bytes())
    notebook["cells"][0]["id"] = "board"
    del notebook["cells"][1]["id"]
    path.write_text(json.dumps(notebook, indent=2), "utf-8", newline="\r\n")
    assert main([str(path.parent)]) == 0
    return path


def test_outputs_are_plain_text(refreshed):
    board, _, prints, error = (cell.outputs for cell in nbformat.read(refreshed, 4).cells)
    assert [output.data for output in board] == [{"text/plain": "Żółty ma 3 Æmber"}]
    assert [output.text for output in prints] == ["1\n2\n"]
    assert error[0].traceback == ["ZeroDivisionError: division by zero"]


def test_ids_tags_and_counts_stay_and_editor_state_goes(refreshed):
    notebook = json.loads(refreshed.read_bytes())
    assert set(notebook["metadata"]) == {"kernelspec", "language_info"}
    assert notebook["cells"][0]["id"] == "board"
    assert [cell["metadata"] for cell in notebook["cells"]] == [{}, {}, {}, {"tags": ["raises-exception"]}]
    assert [cell["execution_count"] for cell in notebook["cells"]] == [1, 2, 3, 4]


def test_the_file_is_unescaped_utf_8_with_unix_line_ends(refreshed):
    assert "Żółty".encode() in refreshed.read_bytes()
    assert b"\r" not in refreshed.read_bytes()


def test_running_it_again_changes_nothing(refreshed):
    before = refreshed.read_bytes()
    assert not refresh(refreshed)
    assert refreshed.read_bytes() == before


def test_failures_are_named_and_their_files_left_alone(tmp_path, capsys):
    write_notebook(tmp_path / "wrong.ipynb", ["undefined_name"])
    before = (tmp_path / "wrong.ipynb").read_bytes()
    assert main([str(tmp_path / "missing.ipynb"), str(tmp_path / "wrong.ipynb")]) == 1
    message = capsys.readouterr().err
    assert "missing.ipynb" in message
    assert "undefined_name" in message
    assert (tmp_path / "wrong.ipynb").read_bytes() == before

"""What the command says when it lacks something."""

import sys

import pytest

NO_NETWORK = "echo 'getaddrinfo ENOTFOUND' >&2; exit 1"


def test_a_build_says_how_to_try_the_site(builder):
    assert f'python -m http.server --bind 127.0.0.1 --directory "{builder.folder}"' in builder.builds()
    assert builder.contents()["app-1/site.js"] == "one"


@pytest.mark.parametrize(("program", "told"), [("node", "needs Node.js 20 or later"), ("npm", "no “npm” command")])
def test_a_missing_program_is_named(builder, program, told):
    (builder.programs / program).unlink()
    assert told in builder.complaint()
    assert not builder.folder.parent.exists()


def test_a_missing_pip_is_told_with_the_command_that_adds_it(builder, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    assert f"{sys.executable} -m ensurepip" in builder.complaint()


@pytest.mark.parametrize(
    ("program", "script", "told"),
    [
        ("node", "echo v18.19.0", ["20 or later", "this is v18.19.0"]),
        ("node", "echo 'no libicu' >&2; exit 127", ["doesn't run", "no libicu"]),
        ("npm", NO_NETWORK, ["pyodide@1.2.3 could not be downloaded", "ENOTFOUND"]),
        ("python", NO_NETWORK, ["comm==4.5 could not be downloaded", "ENOTFOUND"]),
        ("npm", "printf other > runtime.tgz", ["pyodide@1.2.3 is not the file"]),
        ("python", "printf other > a.whl", ["comm==4.5 is not the file"]),
    ],
)
def test_a_failing_program_is_told_with_its_cause_and_a_mended_one_builds(builder, program, script, told):
    working = (builder.programs / program).read_bytes()
    builder.stand_in(program, script)
    complaint = builder.complaint()
    assert [words for words in told if words not in complaint] == []
    assert not builder.folder.exists()
    (builder.programs / program).write_bytes(working)
    builder.builds()


def test_a_node_for_another_processor_is_not_taken_for_a_fault_of_the_folder(builder):
    (builder.programs / "node").write_bytes(b"\0\0\0\0")
    assert "node doesn't run" in builder.complaint()


def test_it_complains_in_polish(builder):
    (builder.programs / "node").unlink()
    assert "nie ma polecenia „node”" in builder.complaint("--lang", "PL")


def test_a_second_build_needs_no_network_unless_a_kept_download_is_damaged(builder):
    builder.builds()
    for program in ("npm", "python"):
        builder.stand_in(program, NO_NETWORK)
    builder.builds()
    next(builder.kept.iterdir()).write_bytes(b"cut sh")
    assert "could not be downloaded" in builder.complaint()


def test_downloads_that_cannot_be_kept_are_told_by_their_path(builder):
    builder.kept.touch()
    assert f"{builder.kept} can't be used" in builder.complaint()

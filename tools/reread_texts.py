"""Mark written card texts as reread against their declarations: python -m tools.reread_texts eyegor.play ...

With no names, it shows the abilities that are waiting to be reread. Either way it forgets those no longer written.
"""

from __future__ import annotations

import ast
import hashlib
import sys
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import FunctionType

from kf_widgets.cards import library
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import first_set
from kf_widgets.engine.term import Term
from kf_widgets.text.card_text import text_keys
from kf_widgets.text.catalogue import LANGUAGES, section

# For each written text, a digest of it and its declaration as they were last read together, by set and house.
LOCKS = Path(__file__).parents[1] / "tests/cards/reread"
HEADER = "# `python -m tools.reread_texts` keeps this file.\n"
# Fields of the syntax tree that say nothing about what the code does, or that only some versions of Python have.
_IGNORED_FIELDS = {"annotation", "returns", "ctx", "kind", "type_comment", "type_params"}


def written_abilities() -> dict[str, Term]:
    """By names such as "eyegor.play"."""
    written = {key for language in LANGUAGES for key in section("cards", language)}
    keys = {key: ability for printed in LIBRARY.values() for ability, key in text_keys(printed).items()}
    return {key.removeprefix("cards."): ability for key, ability in keys.items() if key in written}


def written_texts(name: str) -> dict[str, str]:
    return {language: text for language in LANGUAGES if (text := section("cards", language).get(f"cards.{name}"))}


def _is_beside_a_card(function: FunctionType) -> bool:
    module = function.__globals__["__name__"]
    return module.startswith("kf_widgets.cards.") and module != library.__name__


@cache
def _syntax(source: str) -> list[ast.FunctionDef | ast.Lambda]:
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef | ast.Lambda)]


def _definition(function: FunctionType) -> ast.AST:
    """The outermost function around its first line, so that one which makes others counts as a whole."""
    line = function.__code__.co_firstlineno

    def holds_it(node: ast.FunctionDef | ast.Lambda) -> bool:
        first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        return first <= line <= (node.end_lineno or first)

    source = Path(function.__code__.co_filename).read_text("utf-8")
    nodes = [node for node in _syntax(source) if holds_it(node)]
    # Lambdas that share a line can't be told apart, so they count together.
    return nodes[0] if isinstance(nodes[0], ast.FunctionDef) else ast.Tuple(list(nodes), ast.Load())


def _free_names(definition: ast.AST) -> list[str]:
    """The names that it reads from its module. A parameter called `card` isn't the function that declares one."""
    nodes = list(ast.walk(definition))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return [node.id for node in names if node.id not in bound]


def one_off_code(part: object, seen: set[int]) -> Iterator[ast.AST | str]:
    """The functions that the cards' own files define and this part reaches, and the constants that they use."""
    if id(part) in seen:
        return
    seen.add(id(part))
    inner: list[object] = []
    if isinstance(part, Term):
        inner = list(vars(part).values())
    elif isinstance(part, Mapping):
        inner = list(part.values())
    elif isinstance(part, tuple | list):
        inner = list(part)
    elif isinstance(part, FunctionType):
        inner = [cell.cell_contents for cell in part.__closure__ or ()]
        if _is_beside_a_card(part):
            yield (definition := _definition(part))
            used = [part.__globals__[name] for name in _free_names(definition) if name in part.__globals__]
            yield from (repr(each) for each in used if isinstance(each, Term | int | str | tuple))
            inner += used
    for each in inner:
        yield from one_off_code(each, seen)


def _canonical(node: object) -> object:
    """A syntax tree without its layout and docstrings. `ast.dump` differs between versions of Python."""
    if isinstance(node, list):
        return [_canonical(each) for each in node if not (isinstance(each, ast.Expr) and _is_text(each.value))]
    if not isinstance(node, ast.AST):
        return node
    fields = {name: value for name, value in ast.iter_fields(node) if name not in _IGNORED_FIELDS}
    return type(node).__name__, {name: _canonical(value) for name, value in fields.items() if value not in (None, [])}


def _is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def digest(ability: Term, texts: Mapping[str, str]) -> str:
    code = sorted({repr(_canonical(each)) for each in one_off_code(ability, set())})
    return hashlib.sha256(repr((ability, code, sorted(texts.items()))).encode()).hexdigest()[:16]


def locked() -> dict[str, str]:
    files = (tomllib.loads(path.read_text("utf-8")) for path in LOCKS.rglob("*.toml"))
    return {name: known for digests in files for name, known in digests.items()}


def store(lock: Mapping[str, str]) -> None:
    files: dict[Path, str] = {}
    for name in sorted(lock):
        card_id = name.partition(".")[0]
        home = first_set(card_id)
        assert home
        path = LOCKS / home.folder / f"{home.facts[card_id]['house'].replace('-', '_') or 'no_house'}.toml"
        files[path] = f'{files.get(path, HEADER)}"{name}" = "{lock[name]}"\n'
    for path in set(LOCKS.rglob("*.toml")) - files.keys():
        path.unlink()
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")


def to_reread(abilities: Mapping[str, Term]) -> str:
    """Each ability that has changed since it was last read, and how to say that it has been. Empty if none has."""
    lock, report = locked(), []
    changed = [name for name, ability in abilities.items() if lock.get(name) != digest(ability, written_texts(name))]
    for name in changed:
        code = (ast.unparse(each) for each in one_off_code(abilities[name], set()) if isinstance(each, ast.AST))
        texts = (f"{language}: {text}" for language, text in written_texts(name).items())
        report.append("\n".join([f"--- {name}", repr(abilities[name]), *dict.fromkeys(code), *texts]))
    if changed:
        report.append("Check that each text says what its declaration does. Then run:")
        report.append(f"    python -m tools.reread_texts {' '.join(changed)}")
    return "\n\n".join(report)


def main(names: list[str]) -> None:
    abilities = written_abilities()
    if unknown := [name for name in names if name not in abilities]:
        sys.exit(f"No text is written for {', '.join(unknown)}. Name abilities as in text/en/cards/: eyegor.play.")
    lock = {name: known for name, known in locked().items() if name in abilities}
    lock |= {name: digest(abilities[name], written_texts(name)) for name in names}
    store(lock)
    print(to_reread(abilities) or "Every written text has been reread.")


if __name__ == "__main__":
    main(sys.argv[1:])

"""Figures, formulas and font subsets: slow to make, so each is made once and kept by its content."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib.metadata import version
from pathlib import Path

from reportgen.errors import Problem, raise_if_any
from reportgen.report import fonts, formulas
from reportgen.report.tree import Element
from reportgen.results.model import StoredResults
from reportgen.store import Store, digest


@cache
def _maker() -> str:
    """Changes whenever the same request could be drawn differently."""
    code = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.rglob("*.py"))]
    return digest(code, [version(name) for name in ("matplotlib", "ziamath", "fonttools")])


@dataclass
class Drawings:
    results: StoredResults
    store: Store

    @cached_property
    def labels(self) -> str:
        """Every character of the user's that a figure may show."""
        names = [*self.results.scores["model"], *self.results.scores["dataset"], *self.results.scores["metric"]]
        for dataset in self.results.protocol.datasets:
            names += [*dataset.classes, *(dataset.points.features if dataset.points else ())]
        return "".join(sorted(set("".join(map(str, set(names))))))

    @cached_property
    def _content(self) -> str:
        return digest(self.results.model_dump_json(include={"analyses", "protocol"}), fonts.fallbacks(self.labels))

    def _kept(self, makers: Mapping[str, Callable[[], bytes]]) -> dict[str, bytes]:
        keys = {request: digest(_maker(), request) for request in makers}
        found = self.store.get("drawing", list(keys.values()))
        made = {key: makers[request]() for request, key in keys.items() if key not in found}
        self.store.put("drawing", made)
        return {request: (found | made)[key] for request, key in keys.items()}

    def figure(self, plot: Element, file_type: str) -> bytes:
        def draw() -> bytes:
            from reportgen.report.figures import draw_file

            return draw_file(self.results, self.labels, file_type, **json.loads(plot.get("request", "")))

        request = f"{self._content} {file_type} {plot.get('request')}"
        return self._kept({request: draw})[request]

    def formulas(self, elements: list[Element]) -> list[bytes]:
        drawn: list[bytes] = []
        problems = []
        for element in elements:
            tex, parent = " ".join(element.text_content().split()), element.getparent()
            display = parent is not None and "equation" in parent.classes
            try:
                drawn += self._kept({f"{display} {tex}": partial(formulas.typeset, tex, display)}).values()
            except ValueError as error:
                where = element.get("data-where", "a template")
                problems.append(Problem(where, f"the formula {tex} cannot be set: {error}", "correct the TeX"))
        raise_if_any(problems)
        return drawn

    def font(self, name: str, text: str) -> bytes:
        characters = "".join(sorted(fonts.USUAL | {character for character in set(text) if character.isprintable()}))
        return self._kept({name + characters: partial(fonts.subset, name, characters)})[name + characters]

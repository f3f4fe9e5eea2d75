"""BibTeX entries, and the plain fields from which the list of references is worded."""

import codecs
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import latexcodec  # noqa: F401  (registers the ulatex codec)
from pybtex.database.input.bibtex import Parser
from pybtex.exceptions import PybtexError

from reportgen.errors import InputError, Problem
from reportgen.resources import bundled

_VENUES = ("journal", "journaltitle", "booktitle", "school", "institution", "publisher", "howpublished")


def _text(latex: str) -> str:
    latex = re.sub(r"\\(emph|text[a-z]{2}|url)\b", "", re.sub(r"(?<!\\)%", r"\\%", latex))
    return " ".join(re.sub("[{}]", "", codecs.decode(re.sub(r"(?<!\\)\$", "", latex), "ulatex")).split())  # type: ignore[call-overload]


def _parse(text: str) -> dict[str, Any]:
    return dict(Parser().parse_string(text).entries)


def _title(entry: Any) -> str:
    return re.sub("[^a-z]", "", entry.fields.get("title", "").lower())


@cache
def _builtin_entries() -> dict[str, Any]:
    return _parse((bundled("templates") / "references.bib").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Bibliography:
    entries: dict[str, Any]
    own_keys: dict[str, str]
    """For a built-in work that the user's file has too, the user's key, so that it is listed once."""

    @classmethod
    def of(cls, own: str = "", name: str = "") -> "Bibliography":
        """The built-in entries and the user's, which win."""
        try:
            entries = _parse(own)
        except PybtexError as error:
            line = getattr(error, "lineno", None)
            raise InputError(Problem(f"{name}:{line}" if line else name, str(error), "correct the entry")) from None
        by_title = {_title(entry): key for key, entry in entries.items()}
        twins = {key: by_title[_title(entry)] for key, entry in _builtin_entries().items() if _title(entry) in by_title}
        return cls(entries | _builtin_entries() | entries, {key: twins[key] for key in twins if key not in entries})

    def fields(self, key: str) -> dict[str, Any]:
        entry = self.entries[key]
        people = entry.persons.get("author") or entry.persons.get("editor") or []
        surnames = [_text(" ".join(person.prelast_names + person.last_names)) for person in people]
        given = [_text(" ".join(person.first_names + person.middle_names)) for person in people]
        initials = [re.sub(r"(\w)\w*\.?", r"\1.", names) for names in given]
        raw = {name.lower(): value for name, value in entry.fields.items()}
        url = f"https://doi.org/{re.sub('^.*doi.org/', '', raw['doi'])}" if "doi" in raw else raw.get("url", "")
        return {
            "type": entry.type,
            "surnames": [name for name in surnames if name != "others"],
            "authors": [f"{a} {b}".strip() for a, b in zip(initials, surnames, strict=True)],
            "venue": next((_text(raw[name]) for name in _VENUES if name in raw), ""),
            "year": _text(raw.get("year", raw.get("date", "")[:4])),
            "url": url.replace("\\", "") if url.startswith(("https://", "http://")) else "",
        } | {name: _text(raw.get(name, "")) for name in ("title", "volume", "number", "pages", "edition")}

    def bibtex(self, keys: list[str]) -> str:
        """Entries with their fields as typed; pybtex's own writer would escape the LaTeX in them again."""
        blocks = []
        for key in keys:
            entry = self.entries[key]
            people = {role: " and ".join(map(str, persons)) for role, persons in entry.persons.items()}
            fields = "".join(f"  {name} = {{{value}}},\n" for name, value in (people | dict(entry.fields)).items())
            blocks.append(f"@{entry.type}{{{key},\n{fields}}}\n")
        return "\n".join(blocks)

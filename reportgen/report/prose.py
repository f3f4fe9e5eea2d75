"""The user's own Markdown: math, images, citations, cross-references and live values."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from reportgen.errors import InputError, Problem
from reportgen.report import formatting
from reportgen.report.environment import Templates
from reportgen.report.files import UserFiles
from reportgen.report.tree import Element, fragment, make, replace, serialise

_KEY = r"\w(?:[\w:./+-]*\w)?"
# Values are filled in after the Markdown is parsed, so a name such as __init__ stays text and TeX may hold {{.
_INLINE = re.compile(
    rf"\{{\{{(?P<live>.+?)\}}\}}|\{{#(?P<label>{_KEY})\}}|\[(?P<cite>@{_KEY}(?:\s*[;,]\s*@{_KEY})*)(?P<note>,[^]@]*)?\]"
    rf"|(?<![\w.])@(?P<mention>{_KEY})|(?P<comment><!--.*?-->)|(?P<statement>\{{%.*?%\}})",
    re.DOTALL,
)
_CROSS_REFERENCE = re.compile("(fig|tbl|sec|eq):")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def _inline_rule(state: StateInline, silent: bool) -> bool:
    match = _INLINE.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        state.push("extension", "", 0).meta = {"match": match, "line": state.src.count("\n", 0, state.pos)}
    state.pos = match.end()
    return True


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["table", "smartquotes"])
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True, allow_blank_lines=False)
    parser.inline.ruler.before("link", "extension", _inline_rule)
    return parser


@dataclass
class Prose:
    templates: Templates
    files: UserFiles
    problems: list[Problem] = field(default_factory=list)

    def section(self, name: str, where: str) -> Markup:
        text = self.files.text(name, where)
        root = self._render(text, name, lambda line: f"{name}:{line}")
        headings = list(root.iter(*_HEADINGS))
        top = min((int(str(heading.tag)[1]) for heading in headings), default=1)
        for heading in headings:
            heading.tag = f"h{min(4, int(str(heading.tag)[1]) - top + 2)}"
        if headings and not headings[0].get("id"):
            headings[0].set("id", "sec:" + re.sub(r"\W+", "-", PurePath(name).stem))
        return Markup(serialise(root))

    def snippet(self, text: str, where: str) -> Markup:
        return Markup(serialise(self._render(text, "spec", lambda line: where)))

    def _render(self, text: str, name: str, locate: Callable[[int], str]) -> Element:
        parser = _parser()
        tokens = parser.parse(text)
        line = 1
        for block in tokens:
            line = block.map[0] + 1 if block.map else line
            self._fill([block], name, locate, line)
        root = fragment(parser.renderer.render(tokens, parser.options, {}))
        _arrange_floats(root)
        return root

    def _fill(self, tokens: Sequence[Token], name: str, locate: Callable[[int], str], first_line: int) -> None:
        """Turns this product's own tokens into finished HTML."""
        line = first_line
        for token in tokens:
            line = first_line + token.meta["line"] if token.type == "extension" else line + (token.type == "softbreak")
            self._fill(token.children or [], name, locate, line)
            try:
                html = self._html(token, name, locate(line))
            except InputError as error:
                self.problems += error.problems
                html = ""
            if html is not None:
                token.type, token.content = "html_inline", str(html)

    def _html(self, token: Token, name: str, where: str) -> str | None:
        if token.type == "image":
            source = self.files.image(unquote(str(token.attrs["src"])), where, beside=name)
            parser = _parser()
            caption = Markup(parser.renderer.render(token.children or [], parser.options, {}))
            image = Markup('<img src="{}" alt="{}" data-where="{}"><x-caption>{}</x-caption>')
            return image.format(source, caption.striptags(), where, caption)
        if token.type.startswith("math_"):
            math = Markup('<x-math data-where="{}">{}</x-math>').format(where, token.content.strip())
            if token.type == "math_inline":
                return math
            label = Markup(' id="eq:{}"').format(token.info.removeprefix("eq:")) if token.info else ""
            return Markup('<span class="equation"{}>{}</span>').format(label, math)
        if token.type != "extension":
            return None
        match = token.meta["match"]
        if match["statement"]:
            raise InputError(Problem(where, "a section takes {{ values }} but no {% statements %}", "use a template"))
        if match["live"]:
            return self._evaluate(match["live"].strip(), where)
        if match["label"]:
            return Markup('<x-label id="{}" data-where="{}"></x-label>').format(match["label"], where)
        keys = re.findall(f"@({_KEY})", match[0]) if not match["comment"] else []
        if all(_CROSS_REFERENCE.match(key) for key in keys):
            reference = Markup('<x-ref to="{}" data-where="{}"></x-ref>')
            return formatting.names(reference.format(key, where) for key in keys)
        citation = Markup('<x-cite keys="{}" note="{}" form="{}" data-where="{}"></x-cite>')
        return citation.format(" ".join(keys), match["note"] or "", "named" if match["mention"] else "", where)

    def _evaluate(self, expression: str, where: str) -> str:
        fix = "correct the expression; docs/templates.md lists its names"
        try:
            value: Any = self.templates.compile_expression(expression, undefined_to_none=False)()
            html = escape(formatting.num(value) if isinstance(value, float) else value)
        except InputError:
            raise
        except Exception as error:
            raise InputError(Problem(where, f"{{{{ {expression} }}}}: {error}", fix)) from None
        if value is None or (isinstance(value, Markup) and not value.strip()):
            raise InputError(Problem(where, f"{{{{ {expression} }}}} has no value in these results", "remove it"))
        if isinstance(value, dict) or callable(value):
            fix = f"add one of its keys: {', '.join(value)}" if isinstance(value, dict) else fix
            raise InputError(Problem(where, f"{{{{ {expression} }}}} is not a single value", fix))
        # A figure may not lie in a paragraph, so it travels as text until the paragraph is gone.
        return Markup("<x-float>{}</x-float>").format(str(html)) if "<figure" in html else html


def _arrange_floats(root: Element) -> None:
    """Makes numbered figures of captioned images and tables, and gives labels to what they follow."""
    for held in list(root.iter("x-float")):
        paragraph, content = held.getparent(), fragment(held.text or "")
        assert paragraph is not None
        paragraph.addnext(content)
        held.drop_tree()
    for caption in list(root.iter("x-caption")):
        paragraph = caption.getparent()
        assert paragraph is not None
        if (
            paragraph.tag == "p"
            and caption.text_content()
            and paragraph.text_content().strip() == caption.text_content()
        ):
            paragraph.tag, caption.tag = "figure", "figcaption"
        else:
            caption.drop_tree()
    for table in root.findall("table"):
        figure = make("figure", attributes={"class": "table"})
        neighbours = [p for p in (table.getnext(), table.getprevious()) if p is not None and p.tag == "p"]
        replace(table, figure)
        for title in [p for p in neighbours if (p.text or "").startswith("Table:")][:1]:
            title.tag, title.text = "figcaption", (title.text or "").removeprefix("Table:").lstrip()
            figure.append(title)
        figure.append(table)
    for label in list(root.iter("x-label")):
        owner = next(label.iterancestors("figure", *_HEADINGS), None)
        if owner is not None:
            owner.attrib.update(dict(label.attrib))
        label.drop_tree()
    for paragraph in list(root.iter("p")):
        if not len(paragraph) and not (paragraph.text or "").strip():
            paragraph.drop_tree()

"""Sections, booktabs tables, vector figures, macros and a bibliography, with a main file that inputs them."""

import re
from dataclasses import dataclass, field

from reportgen.errors import InputError, Problem
from reportgen.report.document import Document
from reportgen.report.drawings import Drawings
from reportgen.report.tree import (
    Element,
    body,
    file_stem,
    fragment,
    has_class,
    image_file,
    is_block,
    table_rows,
    without,
)
from reportgen.report.writers.tex_text import Escaper

_HEADINGS = {"h2": "section", "h3": "subsection", "h4": "paragraph"}
_STYLES = {"b": "textbf", "strong": "textbf", "i": "textit", "em": "emph", "code": "texttt"}
_STYLES |= {"sub": "textsubscript", "sup": "textsuperscript"}
_LISTS = {"ul": "itemize", "ol": "enumerate"}
LINE_CHARACTERS = 88
LONGEST_FLOAT = 32


def _label(element: Element) -> str:
    return rf"\label{{{_key(element.get('id', ''))}}}" if element.get("id") else ""


def _key(label: str) -> str:
    return re.sub(r"[^A-Za-z0-9:._-]", lambda other: other[0].encode().hex(), label)


@dataclass
class _Writer:
    drawings: Drawings
    escape: Escaper
    files: dict[str, bytes] = field(default_factory=dict)

    def blocks(self, parent: Element) -> str:
        text = self.escape(parent.text or "")
        for child in parent:
            if has_class(child, "equation"):
                kind = "equation" if child.get("id") else "equation*"
                tex = " ".join(child[0].text_content().split())
                text = f"{text.rstrip()}\n\\begin{{{kind}}}{_label(child)}\n{tex}\n\\end{{{kind}}}\n"
            else:
                text += f"\n\n{self.block(child)}\n\n" if is_block(child) else self.inline(child)
            text += self.escape(child.tail or "")
        return re.sub(r" *\n\s*\n *", "\n\n", text).strip()

    def block(self, element: Element) -> str:
        tag = str(element.tag)
        if tag in _HEADINGS:
            star = "" if element.find_class("number") else "*"
            return rf"\{_HEADINGS[tag]}{star}{{{self.blocks(element)}}}{_label(element)}"
        if tag in _LISTS:
            items = "".join(f"\\item{{}} {self.blocks(item)}\n" for item in element)
            return f"\\begin{{{_LISTS[tag]}}}\n{items}\\end{{{_LISTS[tag]}}}" if items else ""
        if tag == "figure":
            return self.tables(element) if has_class(element, "table") else self.figure(element)
        if tag == "pre":
            lines = [self.escape(line.replace(" ", "\u00a0")) or "~" for line in element.text_content().splitlines()]
            return "\\begin{flushleft}\\ttfamily\\small\n" + "\\\\{}\n".join(lines) + "\n\\end{flushleft}"
        if tag == "blockquote":
            return f"\\begin{{quote}}\n{self.blocks(element)}\n\\end{{quote}}"
        return self.blocks(element)

    def caption(self, figure: Element) -> str:
        caption = figure.find("figcaption")
        return "" if caption is None else rf"\caption{{{self.blocks(caption)}}}{_label(figure)}"

    def figure(self, figure: Element) -> str:
        images = "\n".join(self.inline(image) for image in figure.iter("x-plot", "img"))
        return f"\\begin{{figure}}[htbp]\n\\centering\n{images}\n{self.caption(figure)}\n\\end{{figure}}"

    def tables(self, figure: Element) -> str:
        tables = [table_rows(table) for table in figure.iter("table")]
        caption = self.caption(figure)
        if sum(map(len, tables)) <= LONGEST_FLOAT:
            parts = "\n\n\\medskip\n".join(self.tabular(rows, "tabular", "") for rows in tables)
            text = f"\\begin{{table}}[htbp]\n\\centering\\small\n{caption}\n{parts}\n\\end{{table}}\n"
        else:
            # Every longtable steps the counter, though these are parts of one table.
            pieces = [self.tabular(rows, "longtable", "" if n else caption) for n, rows in enumerate(tables)]
            text = "{\\small\n" + "\n\\addtocounter{table}{-1}\n".join(pieces) + "\n}\n"
        name = f"tables/{file_stem(figure) if figure.get('id') else len(self.files)}.tex"
        self.files[name] = text.encode()
        return rf"\input{{{name}}}"

    def tabular(self, rows: list[list[Element]], kind: str, caption: str) -> str:
        lines = [" & ".join(self.blocks(cell) for cell in row) + r" \\" for row in rows]
        # A row that begins with [ or * would be read as an option of the line break before it.
        head, *rest = [re.sub(r"^[\[*]", r"{}\g<0>", line) for line in lines]
        for index, row in enumerate(rows[1:]):
            if row[0].xpath("ancestor::tfoot") and not rows[index][0].xpath("ancestor::tfoot"):
                rest[index] = "\\midrule\n" + rest[index]
        top = f"\\toprule\n{head}\n\\midrule\n"
        if kind == "longtable":
            top = (f"{caption}\\\\\n" if caption else "") + f"{top}\\endfirsthead\n{top}\\endhead\n"
        return f"\\begin{{{kind}}}{{{_columns(rows)}}}\n{top}" + "\n".join(rest) + f"\n\\bottomrule\n\\end{{{kind}}}"

    def inline(self, element: Element) -> str:
        tag = str(element.tag)
        if tag == "x-math":
            return f"${element.text_content()}$"
        if tag in ("x-plot", "img"):
            # Plots are drawn at their printed size.
            height = "1.5cm" if element.xpath("ancestor::header") else "7cm"
            size = "" if tag == "x-plot" else rf"[width=\linewidth,height={height},keepaspectratio]"
            return rf"\includegraphics{size}{{{self.image(element)}}}"
        if has_class(element, "number"):
            return ""
        if has_class(element, "citation"):
            note = self.escape(element.get("data-note", "").lstrip(", "))
            named = self.escape(element.get("data-authors", ""))
            keys = ",".join(element.get("data-keys", "").split())
            return (f"{named}~" if named else "") + rf"\cite{f'[{{{note}}}]' if note else ''}{{{keys}}}"
        if has_class(element, "reference") and (kind := re.match(r"(\w+)\u00a0\d", element.text or "")):
            return rf"{kind[1]}~\ref{{{_key(element.get('href', '')[1:])}}}"
        text = self.escape(element.text or "")
        text += "".join(self.inline(child) + self.escape(child.tail or "") for child in element)
        if tag == "a" and re.match("https?://", url := element.get("href", "")):
            return r"\href{{{}}}{{{}}}".format(re.sub("[%#]", r"\\\g<0>", url), text)
        return rf"\{_STYLES[tag]}{{{text}}}" if tag in _STYLES else r"\newline " if tag == "br" else text

    def image(self, element: Element) -> str:
        if element.tag == "x-plot":
            name, content = f"{file_stem(element)}.pdf", self.drawings.figure(element, "pdf")
        else:
            name, content = image_file(element)
        if not name.endswith((".pdf", ".png", ".jpg")):
            where = element.get("data-where", "report.logo")
            raise InputError(Problem(where, "LaTeX cannot include this kind of image", "save it as PNG or JPEG"))
        self.files[f"figures/{name}"] = content
        return f"figures/{name}"


def _columns(rows: list[list[Element]]) -> str:
    """Plain columns when the table fits the line, else wrapping ones that share it."""
    columns = [[" ".join(cell.text_content().split()) for cell in column] for column in zip(*rows, strict=True)]
    right = [has_class(cell, "n") or "right" in cell.get("style", "") for cell in rows[-1]]
    if sum(max(map(len, column)) + 3 for column in columns) <= LINE_CHARACTERS:
        return "".join("r" if is_right else "l" for is_right in right)
    longest_word = [max(map(len, column[0].split()), default=0) for column in columns]
    needs = [3 + min(28, max(min(word, 16), *map(len, c[1:]))) for word, c in zip(longest_word, columns, strict=True)]
    return "".join(
        rf">{{\{'raggedleft' if is_right else 'raggedright'}\arraybackslash}}"
        rf"p{{\dimexpr{need / sum(needs) - 0.001:.3f}\linewidth-2\tabcolsep}}"
        for need, is_right in zip(needs, right, strict=True)
    )


def write(document: Document, drawings: Drawings) -> dict[str, bytes]:
    page = without(document.root, "screen-only", "paged-only", "contents", "references")
    writer = _Writer(drawings, Escaper(body(page).text_content()))

    def part(class_name: str) -> str:
        return r" \\ ".join(writer.blocks(element) for element in page.find_class(class_name))

    main = page.find(".//main")
    content = writer.blocks(body(page) if main is None else main)
    headlines = fragment(document.templates.get_template("latex/numbers.html.j2").render())
    macros = "".join(f"\\newcommand{{\\{item.get('id')}}}{{{writer.blocks(item)}}}\n" for item in headlines)
    parts = {name: part(name) for name in ("title", "authors", "affiliation", "date", "abstract-text", "logo")}
    main_file = document.templates.get_template("latex/main.tex.j2").render(
        parts=parts, fonts=writer.escape.fonts, has_references=bool(document.cited)
    )
    texts = {"main.tex": main_file + "\n", "body.tex": content + "\n", "macros.tex": macros}
    texts["references.bib"] = document.bibliography.bibtex(document.cited)
    files = {name: text.encode() for name, text in texts.items()} | writer.files
    return {f"latex/{name}": data for name, data in files.items()}

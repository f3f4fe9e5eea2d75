"""Users' text stays text in every format."""

import csv
import re
import subprocess

import numpy as np
import pandas as pd
import pdfplumber
import pytest
from markdown_it import MarkdownIt

import reportgen
from reportgen.report.tree import parse
from tests.data import CASES, data_path
from tests.reports import SPECS, cli, html_text, pdf_text, squeeze, tree_text

NAMES = ["<b>x", "R&D", "__init__", "$5 or $6", "50%", "{{ 7*7 }}", "*x*", "a|b", "=1+1", r"\emph{x}", "[a](b)", "a--b"]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    values = np.random.default_rng(0).normal(0, 0.02, (12, 12)) + np.linspace(0.5, 0.9, 12)
    frame = pd.DataFrame(values, pd.Index(NAMES, name="dataset"), NAMES)
    results = reportgen.compare(frame, title=" ".join(NAMES), metric="<i>m_1$")
    reportgen.render(results, out := tmp_path_factory.mktemp("names"), ["html", "pdf", "latex", "markdown"])
    return out


def test_html(out):
    assert " ".join(NAMES) in html_text(out)
    page = parse((out / "report.html").read_text(encoding="utf-8"))
    assert [row[0].text_content() for row in page.xpath("//*[@id='tbl:leaderboard']//tbody/tr")] == NAMES[::-1]
    assert "by <i>m_1$ on" in html_text(out)


def test_pdf(out):
    text = pdf_text(out)
    assert [name for name in NAMES if text.count(name) < 3] == []


def test_markdown(out):
    page = parse(MarkdownIt("commonmark").enable("table").render((out / "report.md").read_text(encoding="utf-8")))
    assert " ".join(NAMES) in tree_text(page)
    assert [row[0].text_content() for row in page.xpath("(//table)[1]/tbody/tr")] == NAMES[::-1]


def test_csv_guards_formulas_and_reads_back(out):
    with (out / "scores.csv").open(encoding="utf-8") as file:
        assert {row["model"] for row in csv.DictReader(file)} == set(NAMES) - {"=1+1"} | {"'=1+1"}
    assert list(reportgen.compare(out / "scores.csv").models.name) == NAMES[::-1]


def compile_latex(folder, tex, engine):
    run = [tex[engine], "-interaction=nonstopmode", "-halt-on-error", "main"]
    for command in (run, [tex["bibtex"], "main"], run, run):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        assert done.returncode == 0, done.stdout[-2000:]
    log = (folder / "main.log").read_text(errors="replace")
    assert re.findall(r"undefined references|Citation.*undefined|Missing character.*|Float too large", log) == []
    with pdfplumber.open(folder / "main.pdf") as pdf:
        assert all(char["x1"] < page.width - 50 for page in pdf.pages for char in page.chars)
        return squeeze(" ".join(page.extract_text(x_tolerance=1.5) for page in pdf.pages))


@pytest.mark.slow
def test_latex(out, tex):
    text = compile_latex(out / "latex", tex, "pdflatex")
    assert [name for name in NAMES if text.count(name) < 3] == []


@pytest.mark.slow
def test_latex_parts_go_into_a_two_column_paper(out, tex, tmp_path):
    (tmp_path / "main.tex").write_text(
        r"\documentclass[twocolumn]{article}\usepackage{amsmath,array,booktabs,graphicx,import}\begin{document}"
        rf"\import{{{out}/latex/}}{{body}}\bibliographystyle{{plain}}\bibliography{{{out}/latex/references}}\end{{document}}"
    )
    assert "Friedman" in compile_latex(tmp_path, tex, "pdflatex")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "engine", "phrase"),
    [
        (lambda: ["run", SPECS / "architectures.yaml"], "pdflatex", "46.188"),
        (lambda: ["compare", CASES / "awkward-names/scores.csv"], "xelatex", "Лес"),
        (lambda: ["compare", data_path("reference/tsml_bakeoff/scores.csv"), "--template", "paper"], "pdflatex", "HC2"),
    ],
)
def test_latex_export_compiles(command, engine, phrase, tex, tmp_path):
    cli(*command(), "-o", tmp_path, "--format", "latex")
    assert phrase in compile_latex(tmp_path / "latex", tex, engine)
    assert r"\newcommand{\rgP}" in (tmp_path / "latex/macros.tex").read_text(encoding="utf-8")

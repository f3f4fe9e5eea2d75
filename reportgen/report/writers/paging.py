"""Lays a page out in WeasyPrint, moving a figure down where it would leave much of a page empty."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from reportgen.report.tree import Element, has_class, make, serialise

MOST_MOVES = 4
LARGEST_GAP = 0.27
"""The share of a page's text height that may stay empty."""
_MARGINS = (24 * 96 / 25.4, 22 * 96 / 25.4)  # Top and bottom, as in print.css, in CSS pixels.
_SPACING = 16.0
_BLOCKS = "//main//*[self::p or self::ul or self::ol or self::figure or self::h2 or self::h3 or self::h4]"


def lay_out(page: Element, render: Callable[[str], Any]) -> Any:
    """`render` gives WeasyPrint's document for some HTML."""
    _part_trailing_spaces(page)
    for index, block in enumerate(_blocks(page)):
        block.set("id", block.get("id") or f"block-{index}")
    document = render("<!DOCTYPE html>" + serialise(page))
    for _ in range(MOST_MOVES):
        if not _fill_first_gap(_blocks(page), document.pages):
            break
        document = render("<!DOCTYPE html>" + serialise(page))
    return document


def _blocks(page: Element) -> list[Element]:
    return list(page.xpath(_BLOCKS + "[not(ancestor::li or ancestor::figure or ancestor::nav)]"))


def _part_trailing_spaces(page: Element) -> None:
    """WeasyPrint sets one word alone on a line when a run of text fits but for the space that ends it."""
    for element in list(page.xpath("//p/* | //li/* | //figcaption/*")):
        previous, parent = element.getprevious(), element.getparent()
        owner, side = (parent, "text") if previous is None else (previous, "tail")
        text = getattr(owner, side) or ""
        if text.strip() and text[-1] in " \n":
            setattr(owner, side, text.rstrip(" \n"))
            element.addprevious(make("span", " "))


def _fill_first_gap(blocks: list[Element], pages: list[Any]) -> bool:
    """Moves the first plot that was pushed off its page past the text that can take its place."""
    heights: dict[str, float] = {}
    for page in pages:
        for name, (_, top, _, bottom) in page.anchors.items():
            heights[name] = heights.get(name, 0) + bottom - top + _SPACING
    names = [block.get("id", "") for block in blocks]
    for page, following in pairwise(pages):
        ends = [page.anchors[name][3] for name in names if name in page.anchors]
        first = next((index for index, name in enumerate(names) if name in following.anchors), None)
        room = page.height - _MARGINS[1] - max(ends, default=page.height)
        if first is None or room < LARGEST_GAP * (page.height - sum(_MARGINS)):
            continue
        plots = []
        while first < len(blocks) and blocks[first].find_class("plot"):
            plots.append(blocks[first])
            first += 1
        if plots and (last := _last_that_fits(blocks[first:], heights, room)) is not None:
            for plot in reversed(plots):
                last.addnext(plot)
            return True
    return False


def _last_that_fits(blocks: list[Element], heights: dict[str, float], room: float) -> Element | None:
    """A plot stays ahead of the next plot and of the closing matter, and never follows a heading."""
    last = None
    for block in blocks:
        room -= heights.get(block.get("id", ""), 0)
        closing = any(has_class(part, "references") or has_class(part, "provenance") for part in block.iterancestors())
        if block.find_class("plot") or closing:
            break
        leads_on = block.tag in ("h2", "h3", "h4") or block.xpath("following-sibling::*[1][@class='equation']")
        if room < 0:
            # A long table runs on to the next page, and so fills this one.
            return block if has_class(block, "breakable") else last
        last = last if leads_on else block
    return last

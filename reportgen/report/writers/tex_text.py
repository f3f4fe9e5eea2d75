"""Text that stays text in LaTeX."""

import re

from reportgen.report import fonts

_GREEK = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau"
_GREEK += " upsilon phi chi psi omega"
_MATH = {chr(ord("α") + index): rf"\{name}" for index, name in enumerate(_GREEK.split()) if name != "o"}
_MATH |= {"−": "-", "×": r"\times", "≤": r"\leq", "≥": r"\geq", "≈": r"\approx", "∞": r"\infty", "Δ": r"\Delta"}
_COMMANDS = {character: rf"\ensuremath{{{command}}}" for character, command in _MATH.items()}
_COMMANDS |= {character: "\\" + character for character in "&%$#{}"}
_COMMANDS |= {"_": r"\_\allowbreak{}", "\u00a0": "~", "–": "--", "—": "---", "…": r"\dots{}"}
_SPELLED = {"\\": "backslash", "~": "asciitilde", "^": "asciicircum", "<": "less", ">": "greater", "|": "bar"}
_SPELLED |= {'"': "quotedbl", "`": "asciigrave"}
_COMMANDS |= {character: rf"\text{name}{{}}" for character, name in _SPELLED.items()}
LONGEST_WORD = 18


class Escaper:
    """Escapes for pdfLaTeX. Scripts beyond it are wrapped in a font command, which needs XeLaTeX or LuaLaTeX."""

    def __init__(self, text: str) -> None:
        foreign = "".join(sorted(c for c in set(text) if c > "\u017f" and c not in _COMMANDS and c not in "‘’“”•"))
        families = fonts.fallbacks(foreign, beyond_stix=False)[0]
        names = {family: f"script{chr(ord('A') + n)}" for n, family in enumerate(dict.fromkeys(families.values()))}
        self.fonts = {name: family for family, name in names.items()}
        self._commands = _COMMANDS | {c: rf"{{\{names[family]} {c}}}" for c, family in families.items()}

    def __call__(self, text: str) -> str:
        text = re.sub(r"[ \t\r\n]+", " ", text)
        # A zero-width space marks where a long name may break, and where two hyphens must not become a dash.
        text = re.sub(rf"[^\s]{{{LONGEST_WORD},}}", lambda word: "\u200b".join(re.findall(".{1,9}", word[0])), text)
        text = re.sub(r"([-',])(?=\1)", "\\1\u200b", text)
        return "".join(r"\allowbreak{}" if c == "\u200b" else self._commands.get(c, c) for c in text)

import re
from pathlib import Path

import reportgen.ingest
from reportgen.resources import bundled


def test_every_finding_has_wording_and_the_reverse():
    code = "".join(path.read_text(encoding="utf-8") for path in Path(reportgen.ingest.__file__).parent.glob("*.py"))
    wording = (bundled("templates") / "findings/input.html.j2").read_text(encoding="utf-8")
    assert set(re.findall(r'\b(?:note|warning)\(\s*"(\w+)"', code)) == set(re.findall(r"macro (\w+)\(", wording))

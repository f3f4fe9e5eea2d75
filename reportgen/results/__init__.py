"""Everything a report needs, at full precision and with no prose."""

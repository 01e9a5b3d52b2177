import csv
import io
import re

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from memtrap.metrics.statistics import Share
from memtrap.report.formats import Document, Table, render

TEXT = st.text("ab1 _*|\\`<>[]()&;#$%^~{}=+-!:", min_size=1, max_size=12)


def holding(text):
    table = Table("Caption", ["Name", "Value"], [[text, "5% [1-9]"]])
    return Document(Share(), [table], [{"name": text, "value": -0.5}])


@given(TEXT)
@example("[1](x) <script> a_b _a_ &amp;")
def test_markdown_cells_stay_text(text):
    tokens = (
        MarkdownIt().enable(["table", "strikethrough"]).parse(render(holding(text), "markdown"))
    )
    *_, name, value = (token.children for token in tokens if token.type == "inline")
    assert {child.type for child in name} <= {"text"}
    assert "".join(child.content for child in name) == " ".join(text.split())
    assert value[0].content == "5% [1-9]"


@given(TEXT)
def test_latex_cells_hold_no_command(text):
    row = render(holding(text), "latex").split("\\midrule\n")[1].split(" & 5")[0]
    assert not re.search(r"[\\{}&%$#_^~\[*]", re.sub(r"\\text\w+{}|\\[&%$#_{}]|{[][*]}", "", row))


def test_csv_keeps_formulas_and_escape_codes_as_text_and_numbers_as_numbers():
    (row,) = csv.DictReader(io.StringIO(render(holding('=1+1,"\x1b[0m'), "csv")))
    assert row == {"name": "'=1+1,\"\\x1b[0m", "value": "-0.5"}

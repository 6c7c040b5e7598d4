import csv
import io
from fractions import Fraction

import pytest

from pages.shared import tables, text


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "-d6"])
def test_a_formula_is_neutralised(formula):
    assert text.for_spreadsheet(formula) == "'" + formula


@pytest.mark.parametrize("figure", ["+1", "-4", "-0.526", "+18.8%", "-1/2", "Knife"])
def test_a_figure_or_a_name_is_left_alone(figure):
    assert text.for_spreadsheet(figure) == figure


def test_markdown_is_escaped():
    assert text.for_markdown("2*d6*3 [a](b)\n# c") == r"2\*d6\*3 \[a\](b) \# c"
    assert text.for_markdown("1. first") == r"1\. first"


def test_a_download_is_whole_and_holds_no_formula():
    columns = {"=Ways": [10**78, 1], "Chance": [Fraction(1, 3), None], "Name": ["−2", "−1+A1"]}
    rows = list(csv.reader(io.StringIO(tables.as_csv(columns).decode("utf-8-sig"))))
    assert rows == [["'=Ways", "Chance", "Name"], [str(10**78), "1/3", "-2"], ["1", "", "−1+A1"]]


@pytest.mark.parametrize(
    "rising",
    [
        [Fraction(1, 36), Fraction(1, 12), Fraction(5, 36), Fraction(1, 6), Fraction(1)],
        ["0%", "1.2 × 10⁻⁷⁸%", "0.0031%", "6.3%", "62.5%", "over 99.9999%", "100%"],
        ["−1,250.00", "−4", "0", "+2", "+18.8"],
        [None, "−0.5 points", "+9.0 points", "+18.8 points"],
        [9, 10**30, 10**30 + 1, 10**5000],
    ],
    ids=["fractions", "chances", "signs", "a blank", "long numbers"],
)
def test_figures_sort_by_size_however_they_are_written(rising):
    keys = tables.sort_keys(rising[::-1])
    assert keys == sorted(set(keys), reverse=True)


def test_a_column_with_a_name_in_it_sorts_as_text():
    assert tables.sort_keys(["+1", "2d6", "3"]) is None

from replay.review.excerpts import Underline, excerpt_of


class Printed:
    def lines(self, path, first, last):
        return [(9, "1.  a1  a1"), (9, ""), (12, "2.  a1  b2")]


def marked(*marks):
    lines = excerpt_of(Printed(), "page", (9, 12), marks).lines
    return ["".join(f"[{text}]" if on else text for text, on in line.parts) for line in lines]


def test_a_repeated_word_is_marked_at_its_own_place():
    assert marked(Underline("f0", "page", 9, "a1", "1.  a1  a1", 8))[0] == "1.  a1  [a1]"


def test_a_row_whose_markup_spans_lines_is_marked_where_it_begins():
    assert marked(Underline("f0", "page", 10, "a1", "1.  a1  a1", 4))[0] == "1.  [a1]  a1"
    assert "[" not in "".join(marked(Underline("f0", "page", 40, "a1", "7.  a1  c3", 4)))

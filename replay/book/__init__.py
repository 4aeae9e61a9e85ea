"""One match as an article, or many as a book.

`compose` turns reports into a `Volume` of plain blocks, which `pdf`, `html`
and `markdown` set. No text is ever markup: each writer escapes all of it.
"""

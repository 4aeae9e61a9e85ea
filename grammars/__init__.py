"""Lark grammars, one for each family of notations."""

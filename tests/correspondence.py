"""Small tables and mails of Gomoku."""

from itertools import zip_longest


def table(moves, title="GOMOKU", names=("Ann", "Ben")):
    moves = moves.split()
    pairs = enumerate(zip_longest(moves[::2], moves[1::2], fillvalue=""), 1)
    rows = [f"{number:>2}.  {left:<6}{right}".rstrip() for number, (left, right) in pairs]
    return "\n".join([title, "", f"     {names[0]:<6}{names[1]}", *rows, "", ""])


def mail(day, body, subject="Gomoku"):
    sender, other = ("Ann", "Ben") if day % 2 else ("Ben", "Ann")
    return (
        f"From x@example.org Tue Mar {day:2} 10:00:00 2011\n"
        f"From: {sender} <{sender}@example.org>\nTo: {other} <{other}@example.org>\n"
        f"Subject: {subject}\nDate: {day} Mar 2011 10:00:00 +0000\n\n{body}\n"
    )


def conflicting_mail():
    """One match, of which one mail has c9 for c3."""
    moves = ["a1", "b2", "c3", "d4", "e6", "f7", "g2", "h3", "k4", "k7", "m3", "m9"]
    copies = [" ".join(moves[:count]) for count in (6, 8, 10, 12)]
    copies[2] = copies[2].replace("c3", "c9")
    return "".join(mail(day, table(copy)) for day, copy in enumerate(copies, 1))

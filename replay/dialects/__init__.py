"""How the records of games that are built from parts are written."""

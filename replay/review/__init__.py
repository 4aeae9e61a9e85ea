"""`replay review`: an edition in the editor's browser."""

"""The parts that games are built from. YAML and Python name the same ones."""

"""Reading a plan's tasks as a world's actions. It knows English, and no particular world."""

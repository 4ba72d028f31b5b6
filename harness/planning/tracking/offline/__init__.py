"""The tracker that needs no model: it weighs which task each batch belongs to."""

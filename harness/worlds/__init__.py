"""Worlds: small models of a piece of work, in which a plan can be carried out."""

"""Empirical checks: of environments, of a rule's claims, of privacy, and of the theorem."""

"""The base classes of environments, and their true models."""

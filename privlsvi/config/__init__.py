"""From keywords or a YAML file to a run's checked settings."""

"""From the keys of a config, or the keywords of a call, to a checked method."""

"""What every other folder builds on: errors, arrays, seeds, stored objects, and parts from users' files."""

"""Learning from a real log. Nothing about its columns is read from the file: the user declares it."""

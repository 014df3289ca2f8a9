"""Small tools that every other folder uses: errors, settings, users' files, matrices and closed forms."""

"""What a run measured, and how it is stored and read back."""

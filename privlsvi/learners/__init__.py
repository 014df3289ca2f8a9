"""Layer 2: the learners. They read releases only. Start at `lsvi.py`."""

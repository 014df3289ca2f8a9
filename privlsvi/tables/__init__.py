"""The reader of tables, for logs and for labelled data."""

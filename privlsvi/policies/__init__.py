"""`Policy`, and a class for each way in which one is represented."""

"""Layer 0: the public facts of a task, the choices of a run, policies, and the tools that every other folder uses."""

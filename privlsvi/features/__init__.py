"""Features of states and actions: as tables, as functions, and as the weights of a mesh."""

"""Moving through a run, and through a lesson."""

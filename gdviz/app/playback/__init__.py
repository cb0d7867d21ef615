"""These modules move through a run, and through a lesson."""

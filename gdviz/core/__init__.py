"""The mathematics: costs, update rules, runs and their geometry."""

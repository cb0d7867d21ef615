"""What panels are built from: axes, trails, tables and the pictures of J."""

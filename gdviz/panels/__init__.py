"""Each panel says what one picture shows, without Qt."""

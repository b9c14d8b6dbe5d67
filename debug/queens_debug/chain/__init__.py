"""What knows about queens: their names, the four numbered slots, the board."""

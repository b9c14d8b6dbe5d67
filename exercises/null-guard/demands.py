"""What the grader asks of this exercise, besides behaving as the answer does."""
MORE_SIZES = [2, 3]

"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Mistake, Work, check

MOST_MESSAGES = 4062


@check("she sends few enough messages", needs="a whole chain finds the solutions")
def is_thrifty(work: Work) -> str:
    messages = (work.student.seen("cost", 8) or {})["messages"]
    if messages > MOST_MESSAGES:
        raise Mistake("The solutions are right, but there are too many messages.", size=8, fields={
            "Sent": "findSolution to each of 8 queens as she joins",
            "Expected": f"at most {MOST_MESSAGES:,} messages", "Got": f"{messages:,}"})
    return f"The first solution at N=8 takes {messages:,} messages."

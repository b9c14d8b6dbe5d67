# The grader's targets.

CHECK_FLAGS = $(shell pkg-config --cflags check 2>/dev/null)
CHECK_LIBS = $(shell pkg-config --libs check 2>/dev/null)

# The examiner is linked with each class, beside the tracer. A program gets only the watcher.
EXAMINER_DRIVERS = $(patsubst %.c,build/watched/%.o,$(wildcard grader/examiner/watched/*.c))
SUMMARY_OBJECTS = $(call objects,$(WATCHER) watcher/summary)
EXAMINER_OBJECTS = $(patsubst %.c,build/obj/%.o,$(wildcard grader/examiner/*.c)) $(EXAMINER_DRIVERS) \
                   $(SUMMARY_OBJECTS) $(call objects,base/tools queens/tracer queens/class)

$(EXAMINER_DRIVERS): $(wildcard grader/examiner/*.h grader/examiner/watched/*.h)

.PHONY: grade watch reset handout gradescope autograde grader have-python have-check

# `make -j setup grade` must not look for these before they are there.
have-python: $(filter setup,$(MAKECMDGOALS))
	@command -v python3 >/dev/null || { echo "This needs python3: run 'make setup', or 'make doctor' to learn more." >&2; exit 2; }

have-check: $(filter setup,$(MAKECMDGOALS))
	@pkg-config --exists check || \
	    { echo "This needs Check and pkg-config: run 'make setup'." >&2; exit 2; }

grader: build/builder $(EXAMINER_OBJECTS) $(SUMMARY_OBJECTS) $(WATCHED_OBJECTS) $(CHECKED_OBJECTS) have-python

# A setting is text, even with a dollar sign in it.
GRADER_SETTINGS = EX EXERCISES SUBMISSIONS CSV FEEDBACK GRADEBOOK ASSIGNMENT CREDIT POINTS \
                  OVERRIDES UNCONFINED
$(foreach name,$(GRADER_SETTINGS),$(eval override $(name) := $$(value $(name))))
export CC_FOR_BUILD EXAMINER_OBJECTS SUMMARY_OBJECTS $(GRADER_SETTINGS)

grade: grader ## Learning: grade the exercises; takes EX= and CLASS=file.c
watch: grader ## Learning: grade the current exercise at each save
reset: have-python ## Learning: restore the starter of EX=, and keep your version beside it
handout gradescope: grader
autograde: grader # what that autograder runs

grade watch reset handout gradescope autograde:
	@$(MUST_WRITE)exec python3 -B grader/main.py $@

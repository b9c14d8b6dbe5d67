# The grader's targets.

CHECK_FLAGS = $(shell pkg-config --cflags check 2>/dev/null)
CHECK_LIBS = $(shell pkg-config --libs check 2>/dev/null)

# The examiner is linked with each class, beside the tracer. A program gets only the witness.
EXAMINER_DRIVERS = grader/examiner/send.c grader/examiner/spy.c
WITNESS_SOURCES = $(filter-out %/host.c,$(wildcard workbench/witness/*.c)) workbench/views/json.c \
                  $(filter workbench/runtime/% workbench/util/utf8.c,$(WORKBENCH_SOURCES))
EXAMINER_SOURCES = $(filter-out $(EXAMINER_DRIVERS),$(wildcard grader/examiner/*.c)) \
                   $(filter-out %/program.c,$(filter workbench/trace/%,$(WORKBENCH_SOURCES))) \
                   $(patsubst %,workbench/%.c,class/kind class/memory cli/report cli/terminal util/array) \
                   $(WITNESS_SOURCES)
WITNESS_OBJECTS = $(call objects,$(WITNESS_SOURCES) workbench/witness/host.c)
EXAMINER_OBJECTS = $(call objects,$(EXAMINER_SOURCES)) $(EXAMINER_DRIVERS:%.c=build/watched/%.o)

$(EXAMINER_DRIVERS:%.c=build/watched/%.o): $(wildcard grader/examiner/*.h)

.PHONY: grade watch reset handout gradescope autograde grader have-python have-check

# `make -j setup grade` must not look for these before they are there.
have-python: $(filter setup,$(MAKECMDGOALS))
	@command -v python3 >/dev/null || { echo "This needs python3: run 'make setup'." >&2; exit 2; }

have-check: $(filter setup,$(MAKECMDGOALS))
	@pkg-config --exists check || \
	    { echo "This needs Check and pkg-config: run 'make setup'." >&2; exit 2; }

grader: build/builder $(EXAMINER_OBJECTS) $(WITNESS_OBJECTS) $(WATCHED_OBJECTS) $(CHECKED_OBJECTS) have-python

# A setting is text, even with a dollar sign in it.
GRADER_SETTINGS = EX EXERCISES SUBMISSIONS CSV FEEDBACK GRADEBOOK ASSIGNMENT CREDIT POINTS \
                  OVERRIDES UNCONFINED
$(foreach name,$(GRADER_SETTINGS),$(eval override $(name) := $$(value $(name))))
export CC_FOR_BUILD EXAMINER_OBJECTS WITNESS_OBJECTS $(GRADER_SETTINGS)

grade: grader ## Learning: grade the exercises; takes EX= and CLASS=file.c
watch: grader ## Learning: grade the current exercise at each save
reset: have-python ## Learning: restore the starter of EX=, and keep your version beside it
handout gradescope: grader
autograde: grader # what that autograder runs

grade watch reset handout gradescope autograde:
	@exec python3 -B grader/main.py $@

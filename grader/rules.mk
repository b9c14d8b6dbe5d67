# The grader's targets.

CHECK_FLAGS = $(shell pkg-config --cflags check 2>/dev/null)
CHECK_LIBS = $(shell pkg-config --libs check 2>/dev/null)

# The examiner is linked with each class, beside the workbench's tracer.
EXAMINER_DRIVERS = grader/examiner/send.c grader/examiner/spy.c
EXAMINER_SOURCES = $(filter-out $(EXAMINER_DRIVERS),$(wildcard grader/examiner/*.c)) \
                   $(filter-out %/program.c,$(filter workbench/trace/% workbench/util/% \
                       workbench/runtime/%,$(WORKBENCH_SOURCES))) \
                   $(patsubst %,workbench/%.c,class/kind class/memory cli/report cli/terminal views/json)
EXAMINER_OBJECTS = $(call objects,$(EXAMINER_SOURCES)) $(EXAMINER_DRIVERS:%.c=build/watched/%.o)

$(EXAMINER_DRIVERS:%.c=build/watched/%.o): $(wildcard grader/examiner/*.h)

.PHONY: grade watch reset handout gradescope autograde grader have-python have-check

# `make -j setup grade` must not look for these before they are there.
have-python: $(filter setup,$(MAKECMDGOALS))
	@command -v python3 >/dev/null || { echo "This needs python3: run 'make setup'." >&2; exit 2; }

have-check: $(filter setup,$(MAKECMDGOALS))
	@pkg-config --exists check || \
	    { echo "This needs Check and pkg-config: run 'make setup'." >&2; exit 2; }

grader: build/builder $(EXAMINER_OBJECTS) $(WATCHED_OBJECTS) $(CHECKED_OBJECTS) have-python

# A setting is text, even with a dollar sign in it.
GRADER_SETTINGS = EX EXERCISES SUBMISSIONS CSV FEEDBACK GRADEBOOK ASSIGNMENT
$(foreach name,$(GRADER_SETTINGS),$(eval override $(name) := $$(value $(name))))
export EXAMINER_OBJECTS $(GRADER_SETTINGS)

grade: grader ## grade the exercises; takes EX=, CLASS=file.c, EXERCISES=folder and SUBMISSIONS=
watch: grader ## grade the current exercise at each save
reset: have-python ## restore the starter of EX=, and keep your version beside it
handout: grader ## pack the project for students, without the answers, in build/
gradescope: grader ## pack an autograder for EX= as build/gradescope.zip
autograde: grader # what that autograder runs

grade watch reset handout gradescope autograde:
	@exec python3 -B grader/main.py $@

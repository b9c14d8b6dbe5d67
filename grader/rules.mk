# `make grade` and `make handout`

CHECK_FLAGS = $(shell pkg-config --cflags check 2>/dev/null)
CHECK_LIBS = $(shell pkg-config --libs check 2>/dev/null)

GRADER_OWN = $(patsubst %.c,build/obj/%.o,$(wildcard grader/*.c))
GRADER_BORROWED = class/guard cli/terminal engines/chain engines/sentinel formats/drawing \
                  util/utf8 trace/event trace/messages trace/stand_in views/tally
GRADER_OBJECTS = $(GRADER_OWN) $(GRADER_BORROWED:%=build/obj/workbench/%.o) \
                 $(CLASSES:src/%.c=build/grader/%.o)

$(GRADER_OWN): EXTRA_FLAGS = $(CHECK_FLAGS)
$(GRADER_OWN): | have-check

# grader/main.c says why this copy of the lesson is instrumented.
build/grader/%.o: src/%.c src/queen.h
	@mkdir -p $(@D)
	$(COMPILE) $(STEPPABLE) -finstrument-functions -c $< -o $@

.PHONY: grade grader handout have-check

# `make -j setup grade` must not look for Check before it is there.
have-check: $(filter setup,$(MAKECMDGOALS))
	@pkg-config --exists check && command -v python3 >/dev/null || \
	    { echo "This needs Check, pkg-config and python3: run 'make setup'." >&2; exit 2; }

grader: $(GRADER_OBJECTS)
	@:

override EX := $(value EX)
override SUBMISSIONS := $(value SUBMISSIONS)
override CSV := $(value CSV)
export EX SUBMISSIONS CSV

grade: export GRADER_COMPILE = $(CLASS_COMPILE) -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0
grade: export GRADER_LINK = $(CLASS_LINK)
grade: export GRADER_PARTS = $(GRADER_OBJECTS) $(CHECK_LIBS) -lm
grade: have-check ## grade the exercises; takes EX=, CLASS=file.c and SUBMISSIONS=folder
	@$(MAKE) -s grader CLASS=
	@python3 -B grader/grade.py

handout: ## pack the project for students, without the answers, in build/
	@sh tools/pack.sh eight-queens-handout --exclude exercises/solutions --exclude tests/exercises \
	    $(DIST_FILES)

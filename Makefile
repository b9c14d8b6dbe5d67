# `make help` lists the targets. Everything that is built goes to build/.
# Keep to GNU make 3.81 and POSIX sh: that is what a Mac has.

VERSION = 1.1.0
CFLAGS ?= -O2 -g1

include tools/start.mk

COMPILE = $(CC) -std=c11 -Wall -Wextra -Isrc $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
LIBRARIES = $(LDLIBS)

# With PROGRAM=, the flags are that program's. Our own code keeps those that it was built with.
ifneq ($(value PROGRAM),)
saved = $(shell cut -s -d '|' -f $(1) build/settings 2>/dev/null)
COMPILE := $(or $(call saved,1),$(CC) -std=c11 -Wall -Wextra -Isrc -O2 -g1)
LINK := $(or $(call saved,2),$(CC) -O2 -g1)
LIBRARIES := $(call saved,3)
endif

# Code that students step through. Even -Og hides `self`, and -O2 turns the chain into jumps.
STEPPABLE = -O0 -g3

# A rule writes NEW, and KEEP gives it its real name. So another make never meets half a file.
NEW = $(MUST_WRITE)$@.$$$$.new
KEEP = && mv -f $(NEW) $@

CLASSES = src/queen.c src/sentinel.c src/queen_null.c
LESSON_OBJECTS = $(CLASSES:src/%.c=build/lesson/%.o)

.PHONY: all run trace replay diff clean help always
.DELETE_ON_ERROR:
ifneq ($(V),1)
.SILENT: # V=1 shows the commands
endif

all: build/eight-queens build/queens ## Learning: build both programs

build/eight-queens: build/lesson/main.o $(LESSON_OBJECTS)
	$(LINK) -o $(NEW) $^ $(LIBRARIES) $(KEEP)

build/lesson/%.o: src/%.c src/queen.h build/settings
	@mkdir -p $(@D)
	$(COMPILE) $(STEPPABLE) -c $< -o $(NEW) $(KEEP)

# Every object depends on this file, which changes only when the compiler or a flag does.
build/settings: export SETTINGS = $(strip $(COMPILE))|$(strip $(LINK))|$(strip $(LIBRARIES))
build/settings: $(if $(READ_ONLY),,always)
	@command -v $(firstword $(COMPILE)) >/dev/null || { echo "There is no compiler called $(firstword $(COMPILE)); run 'make doctor'." >&2; exit 2; }
	@mkdir -p build
	@[ "$$(cat $@ 2>/dev/null)" = "$$SETTINGS" ] || { printf '%s\n' "$$SETTINGS" >$(NEW) $(KEEP); }

include workbench/rules.mk

run: $(SOLVE_NEEDS) ## Learning: solve the puzzle; takes N=, ARGS=, and CLASS=file.c or PROGRAM=file.c
	@$(SOLVE)

trace: $(QUEENS_NEEDS) ## Learning: show the messages as a sequence diagram; takes the same
	@$(call queens,trace)

replay: $(QUEENS_NEEDS) ## Learning: write build/replay.html, to step through in a browser; takes the same
	@$(if $(filter -o%,$(ARGS)),,$(MUST_WRITE))sh workbench/page/note-if-stale.sh build/replay.html \
	    env $(call queens,replay -o build/replay.html)

include debug/rules.mk

diff: ## Learning: show the four guards that the sentinel removes
	@{ sed 1q src/queen.c; sed -e 1d -e 's/NullPtrQueen/Queen/g' src/queen_null.c; } | \
	    diff -U0 -p -L src/queen_null.c -L src/queen.c - src/queen.c; test $$? -le 1

clean: ## Learning: remove what has been built
	@sh tools/clean.sh

help: ## Learning: list the targets
	@for group in Learning Teaching Developing; do \
	    sed -n "s/^\([a-z-]*\):.*## $$group: /\1|/p" $(filter-out %.d,$(MAKEFILE_LIST)) | \
	    awk -F '|' -v group=$$group 'NR == 1 { print group } { printf "  make %-15s %s\n", $$1, $$2 }'; \
	done

include extras/rules.mk
include tools/package.mk
include grader/rules.mk
# A handout has none of these.
-include grader/marking/rules.mk extras/bench/rules.mk tools/slides/rules.mk site/rules.mk tests/rules.mk

-include $(wildcard build/obj/*.d build/obj/*/*.d build/obj/*/*/*.d build/obj/*/*/*/*.d)
build/obj/%.d: ; # the compiler writes these, so make need not search for a way to

# The course's part of the `queens` program, and the same built round a student's class.

WORKBENCH_FLAGS = -Iworkbench -D_XOPEN_SOURCE=700 -DQUEENS_VERSION='"$(VERSION)"' -pthread

# A folder is linked whole, so a program is a list of folders. docs/architecture.md has their order.
sources = $(wildcard $(1:%=workbench/%/*.c))
objects = $(patsubst %.c,build/obj/%.o,$(call sources,$(1)))

PORT = posix
BASE = platform/$(PORT) base
WATCHER = $(BASE) watcher watcher/memory watcher/objects watcher/calls watcher/events
BUILDER = base/tools instrument builder
WORKBENCH = $(WATCHER) $(BUILDER) views page queens/boards queens/engines queens/tracer queens/views commands

# The lesson and the code that drives it are compiled several ways: docs/architecture.md says why.
DRIVER_SOURCES = $(call sources,queens/chain)
CHAIN_HEADERS = src/queen.h $(wildcard workbench/queens/chain/*.h)
chain_objects = $(patsubst %.c,build/$(1)/%.o,$(CLASSES) $(DRIVER_SOURCES))
UNWATCHED_SOURCES = $(CLASSES) workbench/queens/chain/kinds.c

WORKBENCH_OBJECTS = $(call objects,$(WORKBENCH)) $(UNWATCHED_SOURCES:%.c=build/unwatched/%.o) \
                    $(patsubst %,build/embedded/%_files.o,page lesson watcher)
WATCHED_OBJECTS = $(call objects,platform/no_asan) $(call chain_objects,watched)
CHECKED_OBJECTS = $(call objects,platform/asan) $(call chain_objects,checked)

build/workbench: build/obj/workbench/main.o $(WORKBENCH_OBJECTS) $(WATCHED_OBJECTS)
	$(LINK) -pthread -o $(NEW) $^ $(LDLIBS) $(KEEP)

# Said once, on a terminal, by the first rule of a build that takes a while.
SAY_BUILDING = $(if $(HAS_SAID),,$(eval HAS_SAID = yes)[ ! -t 2 ] || echo "Building the tools..." >&2;)

build/obj/%.o: %.c build/settings
	@$(SAY_BUILDING) mkdir -p $(@D)
	$(COMPILE) $(WORKBENCH_FLAGS) $(EXTRA_FLAGS) -MMD -MP -MT $@ -MF $(NEW)-d -c $< -o $(NEW) \
	    && mv -f $(NEW)-d $(@:.o=.d) $(KEEP)

build/obj/workbench/commands/command.o: Makefile

FIRST_BOARD_SOURCES = workbench/first_board_main.c workbench/commands/choose.c workbench/commands/solve.c \
    $(call sources,$(BASE) base/tools queens/chain queens/boards queens/engines)
HEADERS = $(wildcard workbench/*/*.h workbench/*/*/*.h)

build/first-board: $(FIRST_BOARD_SOURCES) $(LESSON_OBJECTS) $(HEADERS)
	$(COMPILE) $(WORKBENCH_FLAGS) -O0 -g0 -Dunwatched_sentinel_kind=sentinel_kind \
	    -Dunwatched_null_kind=null_kind $(LDFLAGS) -o $(NEW) $(filter-out %.h,$^) $(LDLIBS) $(KEEP)

# The builder makes the watched copies. It runs on this machine, even if CC is for another.
CC_FOR_BUILD ?= $(if $(shell command -v cc;),cc,$(CC))
BUILDER_SOURCES = workbench/builder_main.c $(call sources,$(BASE) $(BUILDER)) build/embedded/watcher_files.c

build/builder: $(BUILDER_SOURCES) $(HEADERS)
	$(CC_FOR_BUILD) -std=c11 -Isrc -Iworkbench -D_XOPEN_SOURCE=700 -o $(NEW) $(BUILDER_SOURCES) $(KEEP)

SANITIZE = -fsanitize=address -fno-common
COPY_NEEDS = $(CHAIN_HEADERS) build/builder build/settings
COPY_ONE = build/builder $(if $(filter src/%,$<),lesson,driver) $< $(NEW) && mv -f $(NEW).i $@.i
export COPY = $(COMPILE) -Iworkbench -D_XOPEN_SOURCE=700

build/watched/%.o: %.c $(COPY_NEEDS)
	@mkdir -p $(@D)
	$(COPY_ONE) $(KEEP)

# Where there is no sanitizer, an empty file fails to link, and the watched copy is used.
build/checked/%.o: %.c $(COPY_NEEDS)
	@mkdir -p $(@D)
	{ COPY="$$COPY -g $$SANITIZE" $(COPY_ONE) || : >$(NEW); } 2>/dev/null $(KEEP)

# Gives every name that the unwatched copy exports a prefix, so that one program can hold both.
build/unwatched/names.h: $(UNWATCHED_SOURCES) $(COPY_NEEDS)
	@mkdir -p $(@D)
	build/builder names unwatched_ $(UNWATCHED_SOURCES) >$(NEW) $(KEEP)

build/unwatched/%.o: %.c build/unwatched/names.h
	@mkdir -p $(@D)
	$(COMPILE) -Iworkbench -include build/unwatched/names.h -c $< -o $(NEW) $(KEEP)

# The page's modules become one script, with main.js last. Only it may run code as it loads.
PAGE = workbench/page/script
PAGE_MODULES = $(filter-out %/main.js,$(sort $(wildcard $(PAGE)/*.js))) $(PAGE)/main.js

LIBRARY = workbench/page/d3-hierarchy

build/embedded/script.js: $(PAGE_MODULES) $(LIBRARY)/LICENSE $(LIBRARY)/d3-hierarchy.min.js
	@mkdir -p $(@D)
	{ echo '/* d3-hierarchy:'; cat $(LIBRARY)/LICENSE; echo '*/'; cat $(LIBRARY)/*.js; \
	  sed -e '/^import .*;$$/d' -e '/^import /,/;$$/d' -e 's/^export //' $(PAGE_MODULES); } >$(NEW) $(KEEP)

build/embedded/page_files.c: workbench/page/page.html workbench/page/page.css build/embedded/script.js
build/embedded/lesson_files.c: src/queen.h $(CLASSES)
build/embedded/watcher_files.c: $(call sources,$(WATCHER) watcher/pipe platform/asan platform/no_asan) \
    $(wildcard $(patsubst %,workbench/%/*.h,$(WATCHER) watcher/pipe platform))
$(patsubst %,build/embedded/%_files.c,page lesson watcher): workbench/base/tools/embed.sh
	@$(SAY_BUILDING) mkdir -p $(@D)
	sh workbench/base/tools/embed.sh $(basename $(@F)) $(filter-out %.sh,$^) >$(NEW) $(KEEP)

build/embedded/%.o: build/embedded/%.c workbench/base/tools/embedded.h build/settings
	$(COMPILE) -Iworkbench -c $< -o $(NEW) $(KEEP)

# The builder links a class with HOST_OBJECTS, and with WATCHED_OBJECTS or CHECKED_OBJECTS.
HOST_OBJECTS = build/obj/workbench/class_main.o $(call objects,queens/class) $(WORKBENCH_OBJECTS)
CLASS_NEEDS = build/builder $(HOST_OBJECTS) $(WATCHED_OBJECTS) $(CHECKED_OBJECTS)

CLASS_COMPILE = $(COMPILE) -Wno-unused-parameter \
                -Werror=implicit-function-declaration -Werror=return-type
CLASS_LINK = $(LINK) -pthread
POSIX = -D_DEFAULT_SOURCE=
export HOST_OBJECTS WATCHED_OBJECTS CHECKED_OBJECTS CLASS_COMPILE CLASS_LINK POSIX SANITIZE LDLIBS

# A file's name is text, even with a dollar sign in it.
override CLASS := $(value CLASS)
override PROGRAM := $(value PROGRAM)
export CLASS PROGRAM

# `$(call queens,COMMAND)` is that command on the lesson, on the class or on the program.
QUEENS = build/workbench
QUEENS_NEEDS = build/workbench
queens = $(QUEENS) $(1) $(N) $(ARGS)
ifneq ($(PROGRAM),)
$(if $(CLASS),$(error CLASS is for a chain of queens, and PROGRAM for a program with its own main; \
    choose one))
export CC CFLAGS LDFLAGS
export PROGRAM_FLAGS = -Isrc -Wall $(CPPFLAGS)
queens = CPPFLAGS="$$PROGRAM_FLAGS" $(QUEENS) $(1:solve=run) "$$PROGRAM" $(N) $(ARGS)
else ifneq ($(CLASS),)
QUEENS = build/builder class $(if $(filter run,$@),checked,watched) {}
QUEENS_NEEDS = $(CLASS_NEEDS)
endif

# A plain `make run` needs the watcher only if the lesson is broken: see first_board.c.
# The second make gets its settings from the environment. It cannot share the jobs of -j.
ifeq ($(CLASS)$(PROGRAM)$(ARGS)$(filter -%,$(N)),)
SOLVE_NEEDS = build/first-board
SOLVE = build/first-board $(N) || \
        { status=$$?; [ $$status = 3 ] || exit $$status; \
          MAKEFLAGS= $(MAKE) -s run ARGS=--format=board; }
else
SOLVE_NEEDS = $(QUEENS_NEEDS)
SOLVE = $(call queens,solve)
endif

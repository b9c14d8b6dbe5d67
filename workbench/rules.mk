# The course's part of the `queens` program, and the same built round a student's class.

WORKBENCH_FLAGS = -Iworkbench -D_XOPEN_SOURCE=700 -DQUEENS_VERSION='"$(VERSION)"' -pthread

# A folder is linked whole, so a program is a list of folders. docs/architecture.md has their order.
sources = $(wildcard $(1:%=workbench/%/*.c))
objects = $(patsubst %,build/obj/%.o,$(filter $(IN_ONE),$(1))) \
          $(patsubst %.c,build/obj/%.o,$(call sources,$(filter-out $(IN_ONE),$(1))))

PORT = posix
ASAN = platform/asan
include $(wildcard workbench/platform/$(PORT)/port.mk)

BASE = platform/$(PORT) platform base
WATCHER = $(BASE) watcher watcher/memory watcher/objects watcher/calls watcher/events
BUILDER = base/tools instrument builder
SOLVER = $(BASE) base/tools queens/chain queens/boards queens/engines
WORKBENCH = $(WATCHER) $(BUILDER) views page queens/boards queens/engines queens/tracer queens/views commands

# Each of these folders is compiled as one file, which is far quicker. So within one of them, no two
# static names may be alike.
IN_ONE = $(WATCHER) watcher/summary $(BUILDER) page queens/tracer
as_one_file = printf '\043include "%s"\n' $(patsubst workbench/%,%,$(call sources,$(1)))

# The lesson and the code that drives it are compiled several ways: docs/architecture.md says why.
DRIVER_SOURCES = $(call sources,queens/chain)
CHAIN_HEADERS = src/queen.h $(wildcard workbench/queens/chain/*.h)
chain_objects = $(patsubst %.c,build/$(1)/%.o,$(CLASSES) $(DRIVER_SOURCES))
UNWATCHED_SOURCES = $(CLASSES) workbench/queens/chain/kinds.c

UNWATCHED_OBJECTS = $(UNWATCHED_SOURCES:%.c=build/unwatched/%.o)
EMBEDDED = $(patsubst %,build/embedded/%_files.c,page script lesson watcher)
WORKBENCH_OBJECTS = $(call objects,$(WORKBENCH)) $(UNWATCHED_OBJECTS) $(EMBEDDED:.c=.o)
WATCHED_OBJECTS = $(call objects,platform/no_asan) $(call chain_objects,watched)
CHECKED_OBJECTS = $(call objects,$(ASAN)) $(call chain_objects,checked)

# These two are the same program, but the course does not wait for the extras that build/queens starts.
build/queens build/workbench: build/obj/workbench/main.o $(WORKBENCH_OBJECTS) $(WATCHED_OBJECTS)
	$(LINK) -pthread -o $(NEW) $^ $(LIBRARIES) $(KEEP)

# Said once, on a terminal, by the first rule of a build that takes a while.
SAY_BUILDING = $(if $(HAS_SAID),,$(eval HAS_SAID = yes)[ ! -t 2 ] || echo "Building the tools..." >&2;)

build/obj/%.o: %.c build/settings
	@$(SAY_BUILDING) mkdir -p $(@D)
	$(COMPILE) $(WORKBENCH_FLAGS) $(EXTRA_FLAGS) -MMD -MP -MT $@ -MF $(NEW)-d -c $< -o $(NEW) \
	    && mv -f $(NEW)-d $(@:.o=.d) $(KEEP)

$(IN_ONE:%=build/obj/%.o): build/obj/%.o: workbench/% build/settings
	@$(SAY_BUILDING) mkdir -p $(@D)
	$(call as_one_file,$*) | $(COMPILE) $(WORKBENCH_FLAGS) -MMD -MP -MT $@ -MF $(NEW)-d -x c -c - -o $(NEW) \
	    && mv -f $(NEW)-d $(@:.o=.d) $(KEEP)

workbench/%.c: ; # a file that has been removed may still be listed in a .d file

build/obj/workbench/commands/command.o: Makefile

HEADERS = $(wildcard workbench/*/*.h workbench/*/*/*.h)

build/first-board: workbench/first_board_main.c $(call sources,$(SOLVER)) $(LESSON_OBJECTS) $(HEADERS)
	$(call as_one_file,$(BASE) base/tools queens/chain queens/boards) | \
	    $(COMPILE) $(WORKBENCH_FLAGS) -O0 -g0 -Dunwatched_sentinel_kind=sentinel_kind \
	    -Dunwatched_null_kind=null_kind $< $(call sources,queens/engines) $(LESSON_OBJECTS) \
	    -x c - -x none -o $(NEW) $(LDFLAGS) $(LIBRARIES) $(KEEP)

# The builder makes the watched copies. It runs on this machine, even if CC is for another.
CC_FOR_BUILD ?= $(if $(shell command -v cc;),cc,$(CC))

BUILDER_HERE = $(patsubst platform/$(PORT),platform/posix,$(BASE)) $(BUILDER)

build/builder: workbench/builder_main.c $(call sources,$(BUILDER_HERE)) build/embedded/watcher_files.c $(HEADERS)
	$(call as_one_file,$(BUILDER_HERE)) | $(CC_FOR_BUILD) -std=c11 $(WORKBENCH_FLAGS) -w \
	    $< build/embedded/watcher_files.c -x c - -o $(NEW) $(KEEP)

export CC CPPFLAGS CFLAGS LDFLAGS LDLIBS
COPY_NEEDS = $(CHAIN_HEADERS) build/builder build/settings
copy_one = build/builder $(if $(filter src/%,$<),lesson,driver) $(1) $< $(NEW) && mv -f $(NEW).i $@.i

build/watched/%.o: %.c $(COPY_NEEDS)
	@mkdir -p $(@D)
	$(call copy_one,watched) $(KEEP)

# Where there is no sanitizer, an empty file fails to link, and the watched copy is used.
build/checked/%.o: %.c $(COPY_NEEDS)
	@mkdir -p $(@D)
	{ $(call copy_one,checked) || : >$(NEW); } 2>/dev/null $(KEEP)

# Gives every name that the unwatched copy exports a prefix, so that one program can hold both.
build/unwatched/names.h: $(UNWATCHED_SOURCES) $(COPY_NEEDS)
	@mkdir -p $(@D)
	build/builder names unwatched_ $(UNWATCHED_SOURCES) >$(NEW) $(KEEP)

build/unwatched/%.o: %.c build/unwatched/names.h
	@mkdir -p $(@D)
	$(COMPILE) -Iworkbench -include build/unwatched/names.h -c $< -o $(NEW) $(KEEP)

build/embedded/page_files.c: $(addprefix workbench/page/,page.html colours.css page.css d3-hierarchy/LICENSE)
build/embedded/script_files.c: $(wildcard workbench/page/*/*.js)
build/embedded/lesson_files.c: src/queen.h $(CLASSES)
# This is compiled again for each program that is traced, so it leaves out what that never calls.
NOT_CARRIED = %/children.c %/watchdog.c %/json.c %/utf8.c
build/embedded/watcher_files.c: \
    $(filter-out $(NOT_CARRIED),$(call sources,$(WATCHER) watcher/pipe $(ASAN) platform/no_asan)) \
    $(wildcard $(patsubst %,workbench/%/*.h,$(WATCHER) watcher/pipe $(ASAN)))
$(EMBEDDED): workbench/base/tools/embed.awk
	@$(SAY_BUILDING) mkdir -p $(@D)
	LC_ALL=C awk -v list=$(basename $(@F)) -f $(filter %.awk,$^) $(filter-out %.awk,$^) >$(NEW) $(KEEP)

build/embedded/%.o: build/embedded/%.c workbench/base/tools/embedded.h build/settings
	$(COMPILE) -Iworkbench -w -c $< -o $(NEW) $(KEEP)

# The builder links a class with HOST_OBJECTS, and with WATCHED_OBJECTS or CHECKED_OBJECTS.
HOST_OBJECTS = build/obj/workbench/class_main.o $(call objects,queens/class) $(WORKBENCH_OBJECTS)
CLASS_NEEDS = build/builder $(HOST_OBJECTS) $(WATCHED_OBJECTS) $(CHECKED_OBJECTS)
export HOST_OBJECTS WATCHED_OBJECTS CHECKED_OBJECTS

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
queens = $(QUEENS) $(1:solve=run) "$$PROGRAM" $(N) $(ARGS)
else ifneq ($(CLASS),)
QUEENS = $(MUST_WRITE)build/builder class $(if $(filter run,$@),checked,watched) {}
QUEENS_NEEDS = $(CLASS_NEEDS)
endif

# A plain `make run` needs the watcher only if the lesson is broken: see first_board_main.c.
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

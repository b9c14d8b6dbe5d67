# The `queens` program, and the same program built round a student's class.

WORKBENCH_FLAGS = -Iworkbench -D_XOPEN_SOURCE=700 -DQUEENS_VERSION='"$(VERSION)"' -pthread

# The lesson and the code that drives it are compiled several ways: docs/architecture.md says why.
CHAIN_SOURCES = $(CLASSES) $(wildcard workbench/chain/*.c)
CHAIN_HEADERS = src/queen.h $(wildcard workbench/chain/*.h)
chain_objects = $(CHAIN_SOURCES:%.c=build/$(1)/%.o)
UNWATCHED_OBJECTS = $(patsubst %.c,build/unwatched/%.o,$(CLASSES) workbench/chain/kinds.c)

WORKBENCH_SOURCES = $(filter-out workbench/class/% workbench/chain/%,$(wildcard workbench/*/*.c)) \
                    $(wildcard workbench/check/notations/*.c)
WORKBENCH_OBJECTS = $(WORKBENCH_SOURCES:%.c=build/obj/%.o) build/obj/workbench/watch/dispatch.o \
                    build/embedded/page_files.o build/embedded/lesson_files.o $(UNWATCHED_OBJECTS)

build/queens: build/obj/workbench/main.o $(WORKBENCH_OBJECTS) $(call chain_objects,watched)
	$(LINK) -pthread -o $@ $^ $(LDLIBS)

build/obj/%.o: %.c build/settings
	@mkdir -p $(@D)
	$(COMPILE) $(WORKBENCH_FLAGS) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

build/obj/%.o: %.S build/settings
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(CFLAGS) -w -c $< -o $@

build/obj/workbench/commands/command.o: Makefile

# Watched code goes by way of assembly, which instrument.awk adds to.
WATCHABLE = -Iworkbench -O0 -g -fno-lto -fno-omit-frame-pointer
WATCHED = $(WATCHABLE) $(if $(filter src/%,$<),-finstrument-functions)
SANITIZE = -fsanitize=address -fno-common
ASSEMBLE = $(CC) $(CFLAGS) -g0 -w -c
INSTRUMENT = LC_ALL=C awk -v unit=$(*F) -f workbench/watch/instrument.awk $@.in $@.in >$@.s && \
             $(ASSEMBLE) $@.s -o $@
WATCHED_NEEDS = $(CHAIN_HEADERS) workbench/watch/instrument.awk build/settings

build/watched/%.o: %.c $(WATCHED_NEEDS)
	@mkdir -p $(@D)
	$(COMPILE) $(WATCHED) -S $< -o $@.in
	$(INSTRUMENT)

# Where there is no sanitizer, an empty file fails to link, and the watched copy is used.
build/checked/%.o: %.c $(WATCHED_NEEDS)
	@mkdir -p $(@D)
	{ $(COMPILE) $(WATCHED) $(SANITIZE) -S $< -o $@.in && $(INSTRUMENT); } 2>/dev/null || : >$@

# Gives every name that the unwatched copy exports a prefix, so that one program can hold both.
build/unwatched/names.h: $(UNWATCHED_OBJECTS:build/unwatched/%=build/watched/%)
	@mkdir -p $(@D)
	sed -n 's/^[[:space:]]*\.globa\{0,1\}l[[:space:]]*_\{0,1\}\([A-Za-z][A-Za-z0-9_]*\).*/#define \1 unwatched_\1/p' \
	    $(^:=.in) >$@

build/unwatched/%.o: %.c build/unwatched/names.h
	@mkdir -p $(@D)
	$(COMPILE) -Iworkbench -include build/unwatched/names.h -c $< -o $@

# The page's modules become one script, with main.js last. Only it may run code as it loads.
PAGE = workbench/replay/page
PAGE_MODULES = $(filter-out %/main.js,$(sort $(wildcard $(PAGE)/*.js))) $(PAGE)/main.js

build/embedded/script.js: $(PAGE_MODULES)
	@mkdir -p $(@D)
	sed -e '/^import /d' -e 's/^export //' $^ >$@

build/embedded/page_files.c: $(PAGE)/page.html $(PAGE)/page.css build/embedded/script.js
build/embedded/lesson_files.c: $(CLASSES)
build/embedded/page_files.c build/embedded/lesson_files.c: workbench/replay/embed.sh
	@mkdir -p $(@D)
	sh workbench/replay/embed.sh $(basename $(@F)) $(filter-out %.sh,$^) >$@

build/embedded/%.o: build/embedded/%.c workbench/replay/embedded.h build/settings
	$(COMPILE) -Iworkbench -c $< -o $@

# What a class is linked with: CLASS_OBJECTS, and one of the other two lists.
class_objects = $(patsubst %,build/obj/workbench/class/%.o,$(1))
CLASS_OBJECTS = $(call class_objects,main kind) $(WORKBENCH_OBJECTS)
WATCHED_OBJECTS = $(call class_objects,memory_unchecked) $(call chain_objects,watched)
CHECKED_OBJECTS = $(call class_objects,memory_checked blocks) $(call chain_objects,checked)
CLASS_NEEDS = $(CLASS_OBJECTS) $(WATCHED_OBJECTS) $(CHECKED_OBJECTS)

CLASS_COMPILE = $(COMPILE) -Wno-unused-parameter \
                -Werror=implicit-function-declaration -Werror=return-type
CLASS_LINK = $(LINK) -pthread
export CLASS_OBJECTS WATCHED_OBJECTS CHECKED_OBJECTS CLASS_COMPILE CLASS_LINK
export WATCHABLE SANITIZE STEPPABLE ASSEMBLE

ifeq ($(value CLASS),)
QUEENS = build/queens
QUEENS_NEEDS = build/queens
else
# A file's name is text, even with a dollar sign in it.
override CLASS := $(value CLASS)
export CLASS
QUEENS = sh workbench/class/with-class.sh $(if $(filter run,$@),checked,watched) PROGRAM
QUEENS_NEEDS = $(CLASS_NEEDS)
endif

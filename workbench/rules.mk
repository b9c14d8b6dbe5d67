# The `queens` program, and the same program built round a student's class.

WORKBENCH_FLAGS = -Iworkbench -D_XOPEN_SOURCE=700 -DQUEENS_VERSION='"$(VERSION)"' -pthread

# Everything but the two main programs and the lesson.
WORKBENCH_SOURCES = $(filter-out workbench/class/%,$(wildcard workbench/*/*.c))
WORKBENCH_OBJECTS = $(WORKBENCH_SOURCES:%.c=build/obj/%.o) \
                    build/embedded/page_files.o build/embedded/lesson_files.o

# The lesson's classes at the workbench's level of optimisation, so that engines compare fairly.
ENGINE_OBJECTS = $(CLASSES:%.c=build/obj/%.o)

build/queens: build/obj/workbench/main.o $(WORKBENCH_OBJECTS) $(ENGINE_OBJECTS)
	$(LINK) -pthread -o $@ $^ $(LDLIBS)

build/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) $(WORKBENCH_FLAGS) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

build/obj/workbench/commands/command.o: Makefile

# The page's modules become one script, with main.js last.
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

build/embedded/%.o: build/embedded/%.c workbench/replay/embedded.h
	$(COMPILE) -Iworkbench -c $< -o $@

CLASS_OBJECTS = build/obj/workbench/class/main.o build/obj/workbench/class/guard.o \
                $(WORKBENCH_OBJECTS) $(LESSON_OBJECTS)
CLASS_COMPILE = $(COMPILE) $(STEPPABLE) -Wno-unused-parameter \
                -Werror=implicit-function-declaration -Werror=return-type
CLASS_LINK = $(LINK) -pthread
export CLASS_OBJECTS CLASS_COMPILE CLASS_LINK

ifeq ($(value CLASS),)
QUEENS = build/queens
QUEENS_NEEDS = build/queens
else
# A file's name is text, even with a dollar sign in it.
override CLASS := $(value CLASS)
export CLASS
QUEENS = sh workbench/class/with-class.sh PROGRAM
QUEENS_NEEDS = $(CLASS_OBJECTS)
endif

# The `queens` program, and the same program built round a student's class.

WORKBENCH_FLAGS = -Iworkbench -D_XOPEN_SOURCE=700 -DQUEENS_VERSION='"$(VERSION)"' -pthread

# Everything but the two main programs and the lesson.
WORKBENCH_SOURCES = $(filter-out workbench/class/%,$(wildcard workbench/*/*.c))
WORKBENCH_OBJECTS = $(WORKBENCH_SOURCES:%.c=build/obj/%.o)

# The lesson's classes at the workbench's level of optimisation, so that engines compare fairly.
ENGINE_OBJECTS = $(CLASSES:%.c=build/obj/%.o)

build/queens: build/obj/workbench/main.o $(WORKBENCH_OBJECTS) $(ENGINE_OBJECTS)
	$(LINK) -pthread -o $@ $^ $(LDLIBS)

build/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) $(WORKBENCH_FLAGS) $(EXTRA_FLAGS) -MMD -MP -c $< -o $@

build/obj/workbench/commands/command.o: Makefile

CLASS_OBJECTS = build/obj/workbench/class/main.o build/obj/workbench/class/guard.o \
                $(WORKBENCH_OBJECTS) $(CLASSES:src/%.c=build/lesson/%.o)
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
QUEENS = sh workbench/class/with-class.sh
QUEENS_NEEDS = $(CLASS_OBJECTS)
endif

# `make debug`, `make class`, and the build for an editor

GDB ?= gdb
LLDB ?= lldb

# The lesson's own main can neither use a student's class nor go past the first solution.
DRIVER_OBJECTS = $(DRIVER_SOURCES:workbench/%.c=build/plain/%.o) $(LESSON_OBJECTS)
PLAIN_OBJECTS = build/plain/debug_main.o build/plain/queens/class/kind.o $(DRIVER_OBJECTS)
export PLAIN_OBJECTS GDB LLDB DEBUGGER AT

# A file that defines add_tests is linked with these instead.
export TEST_PARTNERS = exercises/write-a-test/demands.c $(LESSON_OBJECTS)

# The driver's names get a prefix, so that a class is free to use any name of its own.
COMPILE_PLAIN = $(COMPILE) -Iworkbench -include build/plain/names.h $(STEPPABLE)

build/plain/names.h: $(DRIVER_SOURCES) $(COPY_NEEDS)
	@mkdir -p $(@D)
	{ build/builder names driver_ $(DRIVER_SOURCES) && \
	    echo '#define class_kind driver_class_kind'; } >$(NEW) $(KEEP)

build/plain/%.o: workbench/%.c build/plain/names.h
	@mkdir -p $(@D)
	$(COMPILE_PLAIN) -c $< -o $(NEW) $(KEEP)

build/all-sentinel build/all-null: build/all-%: build/plain/all-%.o $(DRIVER_OBJECTS)
	$(LINK) -o $(NEW) $^ $(LIBRARIES) $(KEEP)

build/plain/all-sentinel.o build/plain/all-null.o: build/plain/all-%.o: \
        workbench/debug_main.c build/plain/names.h
	$(COMPILE_PLAIN) -DKIND=$*_kind -c $< -o $(NEW) $(KEEP)

# --engine null becomes --null, and --engine sentinel goes.
DEBUG_ARGS = $(patsubst --engine=null,--null,$(filter-out --engine=sentinel, \
             $(subst --engine ,--engine=,$(strip $(ARGS)))))
DEBUG_SIZE = $(or $(N),$(if $(filter-out -%,$(DEBUG_ARGS)),,4))

.PHONY: debug class debuggable

debug: ## Learning: step through the messages in gdb or lldb; takes what run does, AT=message and DEBUGGER=
ifneq ($(PROGRAM),)
debug: build/builder
	@$(MUST_WRITE)build/builder program plain sh debug/start.sh {} $(N) $(ARGS)
else ifneq ($(CLASS),)
debug: $(PLAIN_OBJECTS)
	$(if $(filter --null --engine%,$(DEBUG_ARGS)),$(error CLASS builds its own chain, so it cannot \
	    use $(ARGS); to end that chain with NULL, define chain_end in your class))
	@$(MUST_WRITE)build/builder class plain sh debug/start.sh {} $(DEBUG_SIZE) $(DEBUG_ARGS)
else ifneq ($(filter --all,$(ARGS)),)
debug: build/all-$(if $(filter --null,$(DEBUG_ARGS)),null,sentinel)
	@sh debug/start.sh $< $(DEBUG_SIZE) $(filter-out --null,$(DEBUG_ARGS))
else
debug: build/eight-queens
	@sh debug/start.sh $< $(DEBUG_SIZE) $(DEBUG_ARGS)
endif

class: $(PLAIN_OBJECTS) ## Learning: build CLASS=file.c as a plain program, for an IDE or valgrind
	$(if $(CLASS),,$(error make class needs a file: make class CLASS=file.c))
	@$(MUST_WRITE)build/builder class plain

override FILE := $(value FILE)
export FILE

# What F5 builds: build/editor/program, from the FILE= that is open.
debuggable: build/eight-queens $(PLAIN_OBJECTS)
	@$(MUST_WRITE)sh debug/build-for-editor.sh

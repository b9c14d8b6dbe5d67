# `make debug`

GDB ?= gdb
DEBUGGER = $(GDB) -q -iex set\ \$$first_stop=$(or $(AT),1) -x debug/queens.gdb -x debug/start.gdb --args

# The lesson's own main can neither use a student's class nor go past the first solution.
DEBUG_OBJECTS = build/lesson/debug_main.o $(LESSON_OBJECTS)
DEBUG_PROGRAM = $(if $(filter --all,$(ARGS)),build/all-queens,build/eight-queens)

build/lesson/%.o: workbench/class/%.c src/queen.h
	@mkdir -p $(@D)
	$(COMPILE) $(STEPPABLE) -c $< -o $@

build/all-queens: $(DEBUG_OBJECTS) build/lesson/plain_queen.o
	$(LINK) -o $@ $^ $(LDLIBS)

.PHONY: debug have-gdb

have-gdb:
	@command -v $(firstword $(GDB)) >/dev/null || \
	    { echo "make debug needs gdb: run 'make setup'. docs/gdb.md has the lldb commands." >&2; exit 2; }

debug: have-gdb ## step through the messages in gdb; takes the same, and AT=message
ifeq ($(value CLASS),)
debug: $(DEBUG_PROGRAM)
	@$(DEBUGGER) $(DEBUG_PROGRAM) $(or $(N),4) $(ARGS)
else
debug: $(DEBUG_OBJECTS)
	$(if $(filter --null --engine%,$(ARGS)),$(error CLASS builds a chain that ends with the \
	    sentinel, so it cannot use $(ARGS); leave out one or the other))
	@CLASS_OBJECTS='$(DEBUG_OBJECTS)' sh workbench/class/with-class.sh \
	    $(DEBUGGER) PROGRAM $(or $(N),4) $(ARGS)
endif

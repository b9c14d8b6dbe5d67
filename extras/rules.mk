# build/queens, which is the workbench and the extras.

EXTRAS_OBJECTS = $(patsubst %.c,build/obj/%.o,$(wildcard extras/*/*.c extras/*/*/*.c))
build/obj/extras/%.o: EXTRA_FLAGS = -Iextras

build/queens: build/obj/extras/main.o $(EXTRAS_OBJECTS) $(WORKBENCH_OBJECTS) $(WATCHED_OBJECTS)
	$(LINK) -pthread -o $(NEW) $^ $(LDLIBS) $(KEEP)

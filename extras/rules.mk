# queens-count and queens-check, which `queens` starts. A handout has only the second.

EXTRAS = $(patsubst extras/%/main.c,queens-%,$(wildcard extras/*/main.c))
extra_objects = $(patsubst %.c,build/obj/%.o,$(wildcard extras/$(1)/*.c extras/$(1)/*/*.c))
build/obj/extras/%.o: EXTRA_FLAGS = -Iextras

build/queens: | $(EXTRAS:%=build/%)
build/queens-count: $(call extra_objects,count)
build/queens-check: $(call extra_objects,check)

$(EXTRAS:%=build/%): $(call objects,$(SOLVER)) $(LESSON_OBJECTS) $(UNWATCHED_OBJECTS)
	$(LINK) -pthread -o $(NEW) $^ $(LIBRARIES) $(KEEP)

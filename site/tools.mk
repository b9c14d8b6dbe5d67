# Builds the tools for the browser. It is read after the Makefile, in a copy of the handout, with
# PORT=wasi. build/browser-settings gets what the Makefile would put in their environment.

BROWSER_SETTINGS = CFLAGS LDFLAGS SANITIZE HOST_OBJECTS WATCHED_OBJECTS CHECKED_OBJECTS \
                   EXAMINER_OBJECTS SUMMARY_OBJECTS

# A program that is not watched needs the port too. The linker takes these only if it must.
PORT_LIBRARY = -Wl,--start-lib $(call objects,platform/wasi $(ASAN)) -Wl,--end-lib

for-the-browser: build/workbench build/browser-builder $(CLASS_NEEDS) grader
	printf '%s\n' $(foreach name,$(BROWSER_SETTINGS),'$(name)=$(strip $($(name)))') \
	    'LDLIBS=$(PORT_LIBRARY) $(LDLIBS)' >build/browser-settings

build/browser-builder: build/obj/workbench/builder_main.o $(call objects,$(BASE) $(BUILDER)) \
                       build/embedded/watcher_files.o
	$(LINK) -o $(NEW) $^ $(LIBRARIES) $(KEEP)

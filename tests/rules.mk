# The tests. `make test` is the quick set; each slow check has a target of its own.

BATS = bats
UNIT_OBJECTS = $(patsubst %.c,build/obj/%.o,$(wildcard tests/unit/*.c tests/extras/*.c))

.PHONY: test check test-tools test-unit test-cli test-python test-extras test-package test-compilers \
        test-old-bats test-container test-debuggers test-edits test-watcher test-sanitizers test-browser test-exercises test-kernels test-fuzz test-lldb test-macs test-site lint

# Two of these use build/class, so they take turns even under -j.
test: test-unit test-cli test-extras ## Developing: run the quick tests
	$(MAKE) -s test-python
check: test

test-tools: have-check
	@command -v bats >/dev/null || { echo "The tests need bats: run 'make setup'." >&2; exit 2; }

$(UNIT_OBJECTS): EXTRA_FLAGS = -Iextras $(CHECK_FLAGS)
$(UNIT_OBJECTS): | test-tools

build/unit-tests: $(UNIT_OBJECTS) $(filter-out %/main.o,$(call extra_objects,count)) \
                  $(WORKBENCH_OBJECTS) $(WATCHED_OBJECTS)
	$(LINK) -pthread -o $(NEW) $^ $(CHECK_LIBS) $(LIBRARIES) $(KEEP)

test-unit: build/unit-tests
	build/unit-tests

# These tests run make as a user would, so they get this build's compiler but not its options.
AS_USER = env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u N -u ARGS -u CLASS -u PROGRAM -u EX \
          CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' PYTHONDONTWRITEBYTECODE=1 \
          XDG_CACHE_HOME='$(CURDIR)/build/cache'

test-cli: all build/workbench build/first-board $(CLASS_NEEDS) $(PLAIN_OBJECTS) | test-tools
	$(AS_USER) $(BATS) tests/cli tests/extras

test-python: all $(CLASS_NEEDS) | test-tools
	$(AS_USER) python3 -m unittest discover -s tests/python

test-extras: all
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/extras

test-debuggers: all ## Developing: the commands in gdb and in lldb, and on arm64 under qemu
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/debuggers

test-lldb: all ## Developing: only the tests of lldb, with the one that comes first on the PATH
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/debuggers -k InLldb -k OverTheAdapter

test-edits: all ## Developing: edit src/ as a lecturer would, and check that the tools follow
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/edits

test-watcher: all $(CLASS_NEEDS) ## Developing: watched against plain: every class, csmith's programs, and armhf
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/watcher

test-exercises: all grader ## Developing: prove that starters fail, answers pass and mistakes are explained
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/exercises

test-macs: all grader $(CLASS_NEEDS) ## Developing: cross-compile for Macs with zig, and imitate their faults
	$(AS_USER) PYTHONPATH=tests/python python3 -m unittest discover -s tests/mocks
	sh tests/macs.sh

test-kernels: build/queens ## Developing: run the counter with emulated AVX-512, under TSan and on aarch64
	sh tests/extras/kernels.sh

FUZZ_SOURCES = tests/extras/fuzz/reader.c $(filter-out %/main.c,$(wildcard extras/check/*.c extras/check/*/*.c)) \
               $(call sources,$(BASE) base/tools) workbench/queens/engines/bitmask.c \
               workbench/queens/boards/drawing.c
FUZZ_RUNS = 100000

build/fuzz-reader: $(FUZZ_SOURCES) $(HEADERS) $(wildcard extras/check/*.h)
	@mkdir -p $(@D)
	clang -std=c11 -Isrc -Iextras $(WORKBENCH_FLAGS) -O1 -g -fsanitize=fuzzer,address,undefined \
	    -fno-sanitize-recover=all -o $(NEW) $(FUZZ_SOURCES) $(KEEP)

test-fuzz: build/fuzz-reader ## Developing: fuzz the board reader; takes FUZZ_RUNS=
	@mkdir -p build/fuzz
	PYTHONPATH=tests/python:tests/extras python3 -B tests/extras/fuzz/seeds.py build/fuzz
	setarch -R build/fuzz-reader -seed=1 -runs=$(FUZZ_RUNS) -max_len=600 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=build/ build/fuzz

test-package: all | test-tools ## Developing: build and install from a clone and from the tarball
	$(AS_USER) bats tests/package

test-old-bats: build/node/node_modules ## Developing: run the command-line tests under bats 1.2.1
	$(MAKE) test-cli BATS=build/node/node_modules/bats/bin/bats

test-container: ## Developing: try the dev container's packages in a fresh Debian root; needs root
	sh tests/container.sh

test-compilers: ## Developing: run the tests with gcc and with clang, warnings as errors
	sh tests/in-copy.sh gcc CC=gcc CFLAGS='-O2 -g -Wpedantic -Wshadow -Werror' all grader test-unit
	sh tests/in-copy.sh clang CC=clang CFLAGS='-O2 -g -Wpedantic -Wshadow -Werror' grader test \
	    test-debuggers

test-sanitizers: ## Developing: run the tests under ASan and UBSan
	sh tests/in-copy.sh asan CC=gcc \
	    CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all' test

build/node/node_modules: tests/browser/package.json tests/browser/package-lock.json
	mkdir -p $(@D) && cp $^ $(@D)
	cd $(@D) && npm ci --no-audit --no-fund --ignore-scripts

BROWSERS = chromium firefox

test-browser: all $(CLASS_NEEDS) build/node/node_modules ## Developing: drive the replay page; takes BROWSERS=
	for browser in $(BROWSERS); do \
	    $(AS_USER) BROWSER=$$browser NODE_PATH=build/node/node_modules \
	    node --test tests/browser/*.test.cjs || exit; \
	done

SITE_TEST = $(AS_USER) NODE_PATH=build/node/node_modules:$(SITE_WORK)/node_modules

SITE_TESTS_firefox = $(patsubst %,tests/site/%.test.cjs,pages playground exercises)
SITE_TESTS_chromium = $(SITE_TESTS_firefox) $(patsubst %,tests/site/%.test.cjs,as_native publishing)
SITE_TESTS_webkit = tests/site/webkit.test.cjs

build/native-verdicts.json: grader
	PYTHONPATH=grader:tests/python:tests/exercises python3 -B tests/site/native_verdicts.py >$(NEW) $(KEEP)

test-site: BROWSERS = chromium firefox webkit
test-site: site all $(CLASS_NEEDS) build/native-verdicts.json build/node/node_modules ## Developing: drive the site, and compare it with the native tools; takes BROWSERS=
	$(foreach browser,$(BROWSERS),$(SITE_TEST) BROWSER=$(browser) node --test --test-concurrency=1 $(SITE_TESTS_$(browser)) &&) true

lint: build/node/node_modules site-packages ## Developing: run the formatters, linters and type checkers
	sh tools/lint.sh

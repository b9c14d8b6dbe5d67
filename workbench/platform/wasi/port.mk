# The flags for WebAssembly. CC must be the clang that site/package.json names.

WASI = workbench/platform/wasi
ASAN = platform/wasi/asan
EMULATED = signal getpid process-clocks

# Without -fno-builtin, the watcher's own memcpy would become an instruction, which is not checked.
WORKBENCH_FLAGS += -fno-builtin
override CFLAGS = -O1 -g0 -Qunused-arguments -fno-color-diagnostics -isystem $(WASI)/include \
    -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID -D_WASI_EMULATED_PROCESS_CLOCKS \
    -mllvm -wasm-enable-sjlj

# With the stack first, running off it traps. The linker only warns if two files disagree on a
# function's type, and the call would then trap.
override LDFLAGS = -Wl,--stack-first,-z,stack-size=16777216,--max-memory=536870912 \
    -Wl,--export-table,--export=__stack_pointer,--strip-all,--fatal-warnings
override LDLIBS = -lsetjmp -lc-printscan-long-double $(EMULATED:%=-lwasi-emulated-%)

# clang's driver refuses -fsanitize=address for this target, but the compiler behind it does not.
# Each check must be a call, since asan/marks.c looks for more than the marks.
WRAPPED := $(patsubst %,-Xlinker --wrap=%,$(sort $(shell grep -ho "__wrap_[a-z_]*" $(WASI)/asan/*.c | cut -c 8-)))
export SANITIZE = -Xclang -fsanitize=address -Xclang -fsanitize-address-use-after-scope \
    -Xclang -fsanitize-address-use-after-return=always -mllvm -asan-force-dynamic-shadow \
    -mllvm -asan-instrumentation-with-call-threshold=0 $(WRAPPED)

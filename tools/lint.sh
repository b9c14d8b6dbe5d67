#!/bin/sh
# Every formatter, linter and type checker. `.ci/run` shows the packages that they come in.
# shellcheck disable=SC2046,SC2086 # lists of words; no file of ours has a space in its name
set -eu
mkdir -p build

# every_construct.c is as odd as C allows, on purpose. d3-hierarchy is not ours.
files() {
    find . -name build -prune -o -name .git -prune -o -name "$1" -print |
        grep -v -e every_construct -e d3-hierarchy | sort
}

c_flags='-std=c11 -Isrc -Iworkbench -Iextras -D_XOPEN_SOURCE=700'

echo "clang-format"
clang-format --dry-run --Werror $(files '*.[ch]')

echo "clang-tidy"
files '*.c' | grep -v /wasi/ | xargs -P 2 -I FILE clang-tidy --quiet FILE -- $c_flags \
    -DQUEENS_VERSION='"lint"' -fno-caret-diagnostics
clang-tidy --quiet $(files '*.c' | grep /wasi/) -- $c_flags -fno-caret-diagnostics --target=wasm32-wasi \
    -isystem workbench/platform/wasi/include -isystem build/site-work/system/usr/include/wasm32-wasip1

echo "cppcheck"
cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability --inline-suppr \
    --std=c11 -D__x86_64__ '-D_Noreturn=__attribute__((noreturn))' -Isrc -Iworkbench -Iextras -DQUEENS_VERSION='"lint"' \
    $(files '*.c' | grep -v in_parts/rook) # it cannot read a name beyond ASCII

echo "shellcheck"
shellcheck .ci/run grader/gradescope/run_autograder $(files '*.sh') $(files '*.bash') $(files '*.bats')

echo "flake8"
flake8 --max-line-length 100 $(files '*.py')

echo "mypy"
mypy --strict --python-version 3.9 --config-file tools/mypy.ini --cache-dir build/mypy extras debug grader site tools
for demands in exercises/*/demands.py; do
    MYPYPATH=grader mypy --strict --no-error-summary --cache-dir build/mypy "$demands"
done

echo "eslint"
NODE_PATH=build/node/node_modules build/node/node_modules/.bin/eslint \
    --config tests/browser/eslint.config.cjs $(files '*.js') $(files '*.cjs')

echo "tsc"
build/node/node_modules/.bin/tsc --project workbench/page/jsconfig.json
build/node/node_modules/.bin/tsc --project build/site-work/site/jsconfig.json

echo "mandoc"
mandoc -T lint -W warning docs/man/*.1

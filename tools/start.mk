# What is decided before anything is built.

# A setting that would be ignored is refused. Another Makefile that calls this one may have its own.
GOALS := $(or $(MAKECMDGOALS),all)
TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command line,$(origin $(name))),$(name)))
FILLED := $(foreach name,$(TYPED),$(if $(value $(name)),$(name)))
quoted = $(foreach word,$(1),'$(subst ','\'',$(word))')
ifeq ($(MAKELEVEL)$(if $(strip $(TYPED)),-typed),0-typed)
REFUSAL := $(shell awk -f tools/settings.awk $(call quoted,$(GOALS) : $(FILLED) : $(TYPED)))
$(if $(REFUSAL),$(error $(REFUSAL)))
endif

$(foreach goal,$(GOALS),$(if $(wildcard exercises/$(goal)/$(goal).c),$(error To name an exercise, type EX=$(goal))))
$(foreach goal,$(filter 1 2 3 4 5 6 7 8 9 1% 20,$(GOALS)),$(error To choose the size of the board, type N=$(goal)))

# One target of the course is built on every processor. Several targets must keep their order.
BUILDS_THE_TOOLS = all run trace replay grade watch grader handout gradescope site install test
ifeq ($(MAKELEVEL):$(filter-out $(BUILDS_THE_TOOLS) setup,$(GOALS))$(word 2,$(filter-out setup,$(GOALS))),0:)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

# In a read-only folder, what is built already still works. Any recipe that must write begins with this.
READ_ONLY := $(shell [ -w build ] || { [ ! -e build ] && [ -w . ]; } || echo yes)
export COPY_ADVICE = cp -R '$(CURDIR)' ~/my-queens && chmod -R u+w ~/my-queens && cd ~/my-queens
MUST_WRITE = $(if $(READ_ONLY),$(error You may not write in $(CURDIR)/build. Work in a copy of your own: $(COPY_ADVICE)))

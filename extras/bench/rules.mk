.PHONY: bench

bench: build/queens grader ## Developing: time the first build, watcher, grader, engines and kernels; takes RELEASE=folder and BEFORE=program
	@python3 -B extras/bench/starting.py
	@python3 extras/bench/watching.py
	@python3 -B extras/bench/grading.py
	@python3 extras/bench/ladder.py $(BEFORE)

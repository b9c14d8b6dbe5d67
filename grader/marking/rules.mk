# What `make help` says only to an instructor. A handout does not have this file.

grade: ## Teaching: mark a class: SUBMISSIONS=download.zip; docs/marking.md has the other settings
handout: ## Teaching: pack the project for students, without the answers; takes EXERCISES= and EX=
gradescope: ## Teaching: pack an autograder for EX= as build/gradescope.zip; takes POINTS= and CREDIT=
dist: ## Developing: pack the whole project as a tarball in build/
